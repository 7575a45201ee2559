//! The tables that are in memory. Each is a task of its own, and they share nothing.

use std::collections::HashMap;
use std::{sync::Arc, time::Duration};

use game_table::{ClientId, Input, Job, Millis, Table};
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout_at;

use crate::Server;
use crate::http::refusal;

/// It needs no bound, as each connection and each job has one letter in it at most.
pub(crate) type Inbox = mpsc::UnboundedSender<Letter>;
pub(crate) type Live = HashMap<String, Inbox>;

pub(crate) enum Letter {
    Connect(ClientId, mpsc::Sender<String>),
    /// The second part is dropped once the input has been dealt with.
    Input(Input, Option<oneshot::Sender<()>>),
}

/// The inbox of the table with this name, which is brought into memory if need be.
pub(crate) async fn open(server: &Arc<Server>, name: String) -> Result<Inbox, Value> {
    if !server.store.has(&name).await.map_err(|why| refusal("server_fault", why))? {
        return Err(refusal("no_such_table", "there is no such table"));
    }
    let mut live = server.live.lock().unwrap();
    if let Some(inbox) = live.get(&name) {
        return Ok(inbox.clone());
    }
    if live.len() >= server.arguments.max_connections.into() {
        return Err(refusal("server_full", "there are too many tables in play"));
    }
    let (inbox, letters) = mpsc::unbounded_channel();
    live.insert(name.clone(), inbox.clone());
    let (server, own) = (server.clone(), inbox.downgrade());
    tokio::spawn(async move {
        let hosted = tokio::spawn(host(server.clone(), name.clone(), letters, own)).await;
        // Its clients have been dropped. When they come back, it is as it was last stored.
        if let Err(why) = hosted.unwrap_or_else(|panic| Err(panic.into())) {
            eprintln!("a table has stopped: {why}");
            server.live.lock().unwrap().remove(&name);
        }
    });
    Ok(inbox)
}

async fn host(
    server: Arc<Server>,
    name: String,
    mut letters: mpsc::UnboundedReceiver<Letter>,
    own: mpsc::WeakUnboundedSender<Letter>,
) -> common::Result {
    let (state, stored_at) = server.store.load(&name).await?;
    let mut table = Table::restore(&state)?;
    // Its clocks ran while it was out of memory, but not while the server was down.
    let mut next = (Input::Wake, stored_at.unwrap_or(server.now()), None);
    match stored_at {
        Some(_) => drop(state),
        None => server.store.save(&name, state, next.1).await?,
    }
    let mut outboxes = HashMap::<ClientId, mpsc::Sender<String>>::new();
    let idle = Millis::from(Duration::from_secs(server.arguments.idle.get().into()));
    loop {
        let (input, now, done) = next;
        if let Input::Disconnect(id) = input {
            outboxes.remove(&id);
        }
        let output = table.handle(input, now)?;
        if let Some(state) = output.store {
            server.store.save(&name, state, now).await?;
        }
        for mut message in output.messages {
            let Some(id) = message.client.take() else { continue };
            let text = serde_json::to_string(&message)?;
            if outboxes.get(&id).is_some_and(|outbox| outbox.try_send(text).is_err()) {
                outboxes.remove(&id);
            }
        }
        for job in output.jobs {
            tokio::spawn(think(server.clone(), job, own.upgrade().ok_or("it has no inbox")?));
        }
        drop(done);

        let idle_at = server.now() + idle;
        let wake_at = output.wake_at.map_or(idle_at, |wake_at| wake_at.min(idle_at));
        next = loop {
            let deadline = server.started + wake_at.into();
            match timeout_at(deadline.into(), letters.recv()).await {
                Ok(Some(Letter::Connect(id, outbox))) => _ = outboxes.insert(id, outbox),
                Ok(Some(Letter::Input(input, done))) => break (input, server.now(), done),
                _ if wake_at == idle_at && leaves_memory(&server, &name, &letters) => return Ok(()),
                _ => break (Input::Wake, server.now(), None),
            }
        };
    }
}

/// It does if only the list of live tables holds its inbox. Under that lock, nobody can take it.
fn leaves_memory(server: &Server, name: &str, letters: &mpsc::UnboundedReceiver<Letter>) -> bool {
    let mut live = server.live.lock().unwrap();
    letters.sender_strong_count() == 1 && letters.is_empty() && live.remove(name).is_some()
}

async fn think(server: Arc<Server>, job: Job, table: Inbox) -> common::Result {
    let _core = server.thinkers.acquire().await?;
    let clock = server.clone();
    let answer = spawn_blocking(move || job.run(|| clock.now())).await??;
    _ = table.send(Letter::Input(Input::Answer(answer), None));
    Ok(())
}
