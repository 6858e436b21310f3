//! Serves the OpenAPI document, and the page that shows it.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use utoipa::openapi::OpenApi;
use utoipa_swagger_ui::Config as PageConfig;

use super::openapi;
use crate::config::Site;
use crate::error::ApiError;
use crate::extract::Path;
use crate::state::AppState;

/// Swagger UI styles its elements inline.
const PAGE_POLICY: &str =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

pub fn router(routes: OpenApi, site: &Site) -> Router<AppState> {
    let document = axum::body::Bytes::from(openapi::complete(routes, site).to_json().unwrap_or_default());
    // Relative addresses, which hold under a sub-path too.
    Router::new()
        .route("/api/openapi.json", get(|| async { ([(CONTENT_TYPE, "application/json")], document) }))
        .route("/api/docs", get(|| async { Redirect::to("docs/") }))
        .route("/api/docs/", get(|| page(Path(String::new()))))
        .route("/api/docs/{file}", get(page))
}

async fn page(Path(name): Path<String>) -> Result<Response, ApiError> {
    let config = PageConfig::from("../openapi.json").use_base_layout().validator_url("none");
    let file = utoipa_swagger_ui::serve(&name, Arc::new(config)).map_err(ApiError::internal)?;
    let file = file.ok_or_else(|| ApiError::not_found("The documentation has no such file."))?;
    let about =
        [(CONTENT_TYPE, &*file.content_type), (CONTENT_SECURITY_POLICY, PAGE_POLICY), (CACHE_CONTROL, "max-age=3600")];
    Ok((about, file.bytes).into_response())
}
