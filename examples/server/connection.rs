//! One WebSocket. All waiting for a client is done here, so that its table never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use game_table::{ClientId, Input};
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{interval_at, sleep_until, timeout};

use crate::Server;
use crate::http::refusal;
use crate::tables::{self, Inbox, Letter};

/// A client that falls this many messages behind is dropped. It can join again, and catch up.
const MAX_BACKLOG: usize = 256;
const MAX_WRITE_TIME: Duration = Duration::from_secs(10);

/// A client that has not answered one ping by the next is dropped.
const PING_EVERY: Duration = Duration::from_secs(30);

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

pub(crate) async fn serve(mut socket: WebSocket, server: Arc<Server>, name: String) {
    if let Err(refusal) = attend(&mut socket, &server, name).await {
        send(&mut socket, refusal.to_string().into()).await;
    }
    send(&mut socket, Message::Close(None)).await;
}

async fn attend(socket: &mut WebSocket, server: &Arc<Server>, name: String) -> Result<(), Value> {
    let full = |_| refusal("server_full", "there are too many connections");
    let _place = server.connections.try_acquire().map_err(full)?;
    let table = tables::open(server, name).await?;
    let id = ClientId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let (outbox, messages) = mpsc::channel(MAX_BACKLOG);
    _ = table.send(Letter::Connect(id, outbox));
    let pace = Duration::from_secs(1) / server.arguments.max_rate.get();
    let ended = relay(socket, id, &table, messages, pace).await;
    _ = table.send(Letter::Input(Input::Disconnect(id), None));
    ended
}

async fn relay(
    socket: &mut WebSocket,
    id: ClientId,
    table: &Inbox,
    mut messages: mpsc::Receiver<String>,
    pace: Duration,
) -> Result<(), Value> {
    let mut pings = interval_at((Instant::now() + PING_EVERY).into(), PING_EVERY);
    // When the client would have sent all that it has, had it kept to the pace.
    let (mut paid_until, mut has_answered) = (Instant::now(), true);
    loop {
        let outgoing = tokio::select! {
            // A client is heard only once it has taken all that it was sent.
            biased;
            message = messages.recv() => message.map(Message::from),
            _ = pings.tick() => std::mem::take(&mut has_answered).then(|| Message::Ping("".into())),
            received = socket.recv() => {
                let Some(received) = received else { return Ok(()) };
                let received = received.map_err(|why| refusal("invalid_data", why))?;
                let now = Instant::now();
                has_answered = true;
                if paid_until > now + Duration::from_secs(2) {
                    // By the time that the client hears of it, the next one is in time.
                    sleep_until((now + pace).into()).await;
                    Some(refusal("too_fast", "that came too fast, and was dropped: send it again").to_string().into())
                } else {
                    paid_until = paid_until.max(now) + pace;
                    match received {
                        Message::Text(text) => hand_over(table, id, text.to_string()).await,
                        Message::Binary(_) => return Err(refusal("invalid_data", "send text")),
                        _ => {}
                    }
                    continue;
                }
            }
        };
        let Some(message) = outgoing else { return Ok(()) };
        if !send(socket, message).await {
            return Ok(());
        }
    }
}

/// Waits until the table has dealt with it, so that no client can fill the table's inbox.
async fn hand_over(table: &Inbox, id: ClientId, text: String) {
    let (done, wait) = oneshot::channel();
    _ = table.send(Letter::Input(Input::Client { id, text }, Some(done)));
    _ = wait.await;
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(MAX_WRITE_TIME, socket.send(message)).await, Ok(Ok(())))
}
