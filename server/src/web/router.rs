//! Every route, and the middleware that it passes through. Layers run from the bottom up.

use app::api::{FIX_PATH, PETITION_PATH, REPORT_PATH};
use axum::{
    Router,
    middleware::{from_fn_with_state, map_response, map_response_with_state},
    routing::{get, post},
};
use tower_http::{CompressionLevel, compression::CompressionLayer};

use super::{Server, admin, api, failure, find, middleware, pages, pictures, stream};

pub fn router(server: Server) -> Router {
    let server_functions = Router::new()
        .route(PETITION_PATH, post(api::server_function))
        .route(FIX_PATH, post(api::server_function))
        .route(REPORT_PATH, post(api::server_function))
        .route("/api/admin/{function}", post(api::server_function))
        .route_layer(from_fn_with_state(server.clone(), middleware::form::answer))
        .route_layer(from_fn_with_state(server.clone(), middleware::visitor::identify))
        .route_layer(from_fn_with_state(server.clone(), middleware::origin::require_own));

    let desk = Router::new()
        .route("/admin", get(admin::traces))
        .route("/admin/traces/{id}", get(admin::case))
        .route("/admin/undo", get(admin::undo))
        .route("/admin/lists", get(admin::lists))
        .route("/admin/log", get(admin::log))
        .route("/admin/changes", get(admin::changes))
        .route_layer(map_response(middleware::headers::keep_private));

    Router::new()
        .route("/", get(pages::home))
        .route("/ledger", get(pages::ledger))
        .route("/ledger/feed.atom", get(pages::feed))
        .route("/ledger/{id}", get(pages::permalink))
        .route("/ledger/{id}/card.png", get(pictures::card))
        .route("/ledger/{id}/thumbnail.jpg", get(pictures::thumbnail))
        .route("/ledger/{id}/picture.jpg", get(pictures::picture))
        .route("/ledger/{id}/before.jpg", get(pictures::before))
        .route("/card.png", get(pictures::city_card))
        .route("/city.jpg", get(pictures::city))
        .route("/api/state", get(api::state))
        .route("/api/stream", get(stream::stream))
        .route("/api/amendments", get(stream::amendments))
        .route("/api/petitions", get(api::petitions))
        .route("/api/petitions/{id}", get(api::petition))
        .route("/api/log/{city}/{chunk}", get(api::log_chunk))
        .route("/api/names/{x}/{z}", get(api::names))
        .route("/api/find", get(find::find))
        .merge(server_functions)
        .merge(desk)
        .fallback(failure::no_such_page)
        .method_not_allowed_fallback(failure::wrong_method)
        .layer(from_fn_with_state(server.clone(), middleware::flood::limit))
        .layer(from_fn_with_state(server.clone(), middleware::address::resolve))
        .layer(from_fn_with_state(server.clone(), failure::explain))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(5)))
        .route("/healthz", get(api::health))
        .merge(server.assets.router())
        .layer(map_response_with_state(server.clone(), middleware::headers::secure))
        .with_state(server)
}
