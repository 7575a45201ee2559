//! The routes: making a table, connecting to one, and the page.

use std::{sync::Arc, time::Duration};

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, routing::get};
use game_table::{MAX_REQUEST_BYTES, Mode, PROTOCOL, Setup, Table};
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tower_http::services::ServeDir;

use crate::{Server, connection};

const MAX_SETUP_BYTES: usize = 64 << 10;
const MAX_HTTP_CONNECTIONS: usize = 1000;
const MAX_HTTP_TIME: Duration = Duration::from_secs(60);

/// A refusal of the server's own, in the form of the table's.
pub(crate) fn refusal(code: &str, sentence: impl ToString) -> Value {
    json!({ "error": sentence.to_string(), "code": code, "reason": null })
}

pub(crate) async fn serve(listener: TcpListener, server: Arc<Server>) -> common::Result {
    let routes = Router::new()
        .route("/tables", get(Json(json!({ "protocol": PROTOCOL }))).post(create))
        .route("/tables/{name}", get(connect))
        .fallback_service(ServeDir::new(&server.arguments.page))
        .layer(DefaultBodyLimit::max(MAX_SETUP_BYTES))
        .with_state(server);
    // `axum::serve` has no limit on the number of connections, nor on their time.
    let places = Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS));
    loop {
        let place = places.clone().acquire_owned().await?;
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(why) => {
                eprintln!("cannot accept a connection: {why}");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone());
        let http = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            _ = timeout(MAX_HTTP_TIME, http.with_upgrades()).await;
            drop(place);
        });
    }
}

async fn create(
    State(server): State<Arc<Server>>,
    setup: Result<Json<Setup>, JsonRejection>,
) -> Response {
    let (status, body) = match setup {
        Err(why) => (why.status(), refusal("invalid_data", why.body_text())),
        Ok(Json(setup)) => add_table(&server, setup).await.unwrap_or_else(|why| {
            eprintln!("cannot make a table: {why}");
            (StatusCode::INTERNAL_SERVER_ERROR, refusal("server_fault", "the table was not stored"))
        }),
    };
    (status, Json(body)).into_response()
}

async fn add_table(server: &Server, mut setup: Setup) -> common::Result<(StatusCode, Value)> {
    let (mut secret, mut name) = ([0; 32], [0; 16]);
    getrandom::fill(&mut secret)?;
    getrandom::fill(&mut name)?;
    let name = format!("{}{}", server.arguments.prefix, hex::encode(name));
    setup.mode = Mode::Online;
    let state = match Table::new(setup, secret) {
        Ok(table) => table.save(),
        Err(refusal) => return Ok((StatusCode::UNPROCESSABLE_ENTITY, json!(refusal))),
    };
    Ok(match server.store.add(&name, state).await? {
        true => (StatusCode::CREATED, json!({ "table": name })),
        false => {
            (StatusCode::SERVICE_UNAVAILABLE, refusal("server_full", "there are too many tables"))
        }
    })
}

async fn connect(
    State(server): State<Arc<Server>>,
    Path(name): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // A little over the table's limit is let through, for the table to say what is wrong.
    upgrade
        .max_frame_size(4 * MAX_REQUEST_BYTES)
        .max_message_size(4 * MAX_REQUEST_BYTES)
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .on_upgrade(|socket| connection::serve(socket, server, name))
}
