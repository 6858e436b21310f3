//! The OpenAPI document, and the page that shows it.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use meldroom_protocol::Problem;
use utoipa::OpenApi as _;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, Server};
use utoipa_swagger_ui::Config as PageConfig;

use crate::config::Site;
use crate::error::{ApiError, PROBLEM_JSON};
use crate::extract::Path;
use crate::http::access;
use crate::state::AppState;

/// Swagger UI styles its elements inline.
const PAGE_POLICY: &str =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Meldroom",
        description = "Players, rooms and match history. Every error is `application/problem+json` with a `code`."
    ),
    components(schemas(Problem))
)]
struct Frame;

pub fn router(routes: OpenApi, site: &Site) -> Router<AppState> {
    let document = axum::body::Bytes::from(complete(routes, site).to_json().unwrap_or_default());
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

/// Adds what holds for all routes, so that each describes only what is its own.
fn complete(routes: OpenApi, site: &Site) -> OpenApi {
    let mut document = Frame::openapi().merge_from(routes);
    document.servers =
        site.base_path().strip_suffix('/').filter(|path| !path.is_empty()).map(|path| vec![Server::new(path)]);
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    if site.access_key.is_some() {
        components.add_security_scheme("key", SecurityScheme::ApiKey(ApiKey::Header(ApiKeyValue::new(access::HEADER))));
    }
    for (path, item) in &mut document.paths.paths {
        let writes = [&mut item.post, &mut item.patch, &mut item.delete].into_iter().flatten();
        for (operation, is_write) in
            item.get.iter_mut().map(|read| (read, false)).chain(writes.map(|write| (write, true)))
        {
            if crate::http::is_api(path) {
                add_common_errors(operation, is_write);
                if site.access_key.is_some() {
                    require_key(operation);
                }
            }
            give_errors_their_body(operation);
        }
    }
    document
}

fn add_common_errors(operation: &mut Operation, is_write: bool) {
    let has_body = operation.request_body.is_some();
    for (status, applies, description) in [
        ("400", true, "A parameter or the body is wrong; `detail` says which"),
        ("401", true, "The token is missing or wrong"),
        ("403", is_write, "A page of another origin sent the request"),
        ("408", has_body, "The body arrived too slowly"),
        ("413", has_body, "The body is over 64 KiB"),
        ("429", true, "A limit is reached; `Retry-After` says how long to wait"),
        ("503", true, "The database is unavailable"),
    ] {
        if applies {
            add_error(operation, status, description);
        }
    }
}

fn add_error(operation: &mut Operation, status: &str, description: &str) {
    let responses = &mut operation.responses.responses;
    responses.entry(status.into()).or_insert_with(|| utoipa::openapi::Response::new(description).into());
}

fn require_key(operation: &mut Operation) {
    add_error(operation, "403", "The access key is missing or wrong");
    let ways_in = operation.security.take().unwrap_or_else(|| vec![SecurityRequirement::default()]);
    operation.security = Some(ways_in.into_iter().map(|way| way.add("key", [""; 0])).collect());
}

fn give_errors_their_body(operation: &mut Operation) {
    for (status, response) in &mut operation.responses.responses {
        if let (true, RefOr::T(response)) = (status.starts_with(['4', '5']), response) {
            response.content.insert(PROBLEM_JSON.into(), Content::new(Some(Ref::from_schema_name("Problem"))).into());
        }
    }
}
