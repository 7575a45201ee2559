//! The database. One thread has it, and commits together all that came while it last waited for
//! the disk.

use std::path::Path;
use std::sync::mpsc;
use std::{fs, iter, thread, time::Duration};

use game_table::Millis;
use rusqlite::{Connection, params};
use tokio::sync::oneshot;

const VERSION: u32 = 1;
const MAX_BATCH: usize = 256;

/// A table that has not changed for this many days is deleted, when a new one is made.
const MAX_DAYS: u32 = 30;

/// `run` tells which start of the server stored a table, and `at` when, by that run's clock.
/// The lock is kept, so that no second server can open the file.
const SCHEMA: &str = "
    PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS tables (name TEXT PRIMARY KEY, day INTEGER, run INTEGER, at INTEGER, state TEXT);
    CREATE INDEX IF NOT EXISTS tables_by_day ON tables (day);
    COMMIT;";

/// Does its part of a transaction, and gives what is to be done once that is on the disk.
type Work = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce()> + Send>;

pub(crate) struct Store {
    queue: mpsc::Sender<Work>,
    run: u32,
    max_tables: u32,
}

impl Store {
    pub(crate) fn open(path: &Path, max_tables: u32) -> common::Result<Self> {
        let mut private = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
        private.create(true).append(true).open(path)?;

        let database = Connection::open(path)?;
        database.busy_timeout(Duration::from_secs(1))?;
        let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > VERSION {
            return Err(format!("it has version {version}, and this server reads {VERSION}").into());
        }
        database.execute_batch(SCHEMA)?;
        database.pragma_update(None, "user_version", VERSION)?;

        let (queue, waiting) = mpsc::channel::<Work>();
        thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let batch = iter::once(first).chain(waiting.try_iter()).take(MAX_BATCH);
                if let Err(why) = commit(&database, batch) {
                    eprintln!("cannot store: {why}");
                }
            }
        });
        Ok(Self { queue, run: getrandom::u32()?, max_tables })
    }

    /// `false` if there is no room for it.
    pub(crate) async fn add(&self, name: &str, state: String) -> common::Result<bool> {
        let (name, max_tables) = (name.to_owned(), self.max_tables);
        let insert = "INSERT INTO tables (name, day, state)
            SELECT ?, unixepoch() / 86400, ? WHERE (SELECT count(*) FROM tables) < ?";
        self.ask(move |database| {
            database
                .execute("DELETE FROM tables WHERE day < unixepoch() / 86400 - ?", [MAX_DAYS])?;
            Ok(database.execute(insert, params![name, state, max_tables])? == 1)
        })
        .await
    }

    pub(crate) async fn has(&self, name: &str) -> common::Result<bool> {
        let name = name.to_owned();
        self.ask(|db| db.prepare_cached("SELECT 1 FROM tables WHERE name = ?")?.exists([name]))
            .await
    }

    /// The stored table, and when it was stored if this run did so.
    pub(crate) async fn load(&self, name: &str) -> common::Result<(String, Option<Millis>)> {
        let (name, run) = (name.to_owned(), self.run);
        let select = "SELECT state, iif(run = ?, at, NULL) FROM tables WHERE name = ?";
        let columns =
            |row: &rusqlite::Row| Ok((row.get(0)?, row.get::<_, Option<u64>>(1)?.map(Millis)));
        self.ask(move |database| database.query_row(select, params![run, name], columns)).await
    }

    pub(crate) async fn save(&self, name: &str, state: String, now: Millis) -> common::Result {
        let (name, run) = (name.to_owned(), self.run);
        let update = "UPDATE tables SET day = unixepoch() / 86400, run = ?, at = ?, state = ? WHERE name = ?";
        let saved = self
            .ask(move |db| db.prepare_cached(update)?.execute(params![run, now.0, state, name]));
        (saved.await? == 1).then_some(()).ok_or("it has expired".into())
    }

    async fn ask<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> common::Result<T> {
        let (answer, wait) = oneshot::channel();
        _ = self.queue.send(Box::new(|database| {
            let result = query(database);
            Box::new(|| _ = answer.send(result))
        }));
        Ok(wait.await.map_err(|_| "the database cannot be written")??)
    }
}

fn commit(database: &Connection, batch: impl Iterator<Item = Work>) -> rusqlite::Result<()> {
    let transaction = database.unchecked_transaction()?;
    // A full disk ends the transaction. What came after must not be committed by itself.
    let batch = batch.take_while(|_| !database.is_autocommit());
    let answers: Vec<_> = batch.map(|work| work(&transaction)).collect();
    transaction.commit()?;
    answers.into_iter().for_each(|answer| answer());
    Ok(())
}
