use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use crate::error::ApiError;

/// The query's parameters. With `deny_unknown_fields` on `T`, a misspelt one is refused rather than passed over.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs)).map(Self).map_err(|error| {
            let place = match error.path().iter().len() {
                0 => "The query".into(),
                _ => format!("The parameter \"{}\"", error.path()),
            };
            ApiError::bad_request(format!("{place} is wrong: {}.", error.inner()))
        })
    }
}

/// A part of the path. One that cannot be read names nothing, so it is a 404.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(path) => Ok(Self(path.0)),
            Err(_) => {
                Err(ApiError::not_found(format!("There is nothing at {}: the id is malformed.", parts.uri.path())))
            }
        }
    }
}
