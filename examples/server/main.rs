//! Many tables behind HTTP and WebSockets, kept in SQLite. The manual's `server.md` has the interface.

mod connection;
mod http;
mod store;
mod tables;

use std::net::IpAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::{thread, time::Instant};

use game_table::Millis;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::store::Store;

/// Hosts tables of checkers, draughts and Jackaroo, and serves the page. It prints its address.
#[derive(clap::Parser)]
struct Arguments {
    /// The port to listen on. 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    address: IpAddr,
    /// Where the tables are kept. It holds every hand and token
    #[arg(long, value_name = "FILE", default_value = "tables.sqlite")]
    database: PathBuf,
    /// The built page [default: examples/web/dist]
    #[arg(long, value_name = "FOLDER", hide_default_value = true)]
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/dist"))]
    page: PathBuf,
    /// A letter that starts each new table's name, by which a proxy finds this server
    #[arg(long, value_name = "LETTER", default_value_t = 'a', value_parser = letter)]
    prefix: char,
    /// The most tables in the database
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_tables: u32,
    /// The most WebSockets, and the most tables in memory
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_connections: u16,
    /// The most messages a second from one connection, with bursts of twice as many
    #[arg(long, value_name = "N", default_value = "20")]
    max_rate: NonZero<u32>,
    /// How soon a table with no connection leaves memory
    #[arg(long, value_name = "SECONDS", default_value = "30")]
    idle: NonZero<u32>,
}

fn letter(text: &str) -> Result<char, &'static str> {
    text.parse().ok().filter(char::is_ascii_lowercase).ok_or("it is one of a to z")
}

struct Server {
    arguments: Arguments,
    store: Store,
    live: Mutex<tables::Live>,
    connections: Semaphore,
    /// One for each core, so that bots queue for their turn to think.
    thinkers: Semaphore,
    started: Instant,
}

impl Server {
    fn now(&self) -> Millis {
        self.started.elapsed().into()
    }
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let store = Store::open(&arguments.database, arguments.max_tables)
            .map_err(|why| format!("cannot open {}: {why}", arguments.database.display()))?;
        let server = Arc::new(Server {
            store,
            live: Mutex::default(),
            connections: Semaphore::new(arguments.max_connections.into()),
            thinkers: Semaphore::new(thread::available_parallelism()?.get()),
            started: Instant::now(),
            arguments,
        });
        tokio::runtime::Runtime::new()?.block_on(async {
            let Arguments { address, port, .. } = server.arguments;
            let listener = TcpListener::bind((address, port)).await;
            let listener =
                listener.map_err(|why| format!("cannot listen on port {port}: {why}"))?;
            println!("http://{}", listener.local_addr()?);
            http::serve(listener, server).await
        })
    })
}
