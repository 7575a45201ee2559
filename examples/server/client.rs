//! For the tests and the benchmark: a server in a process of its own, on loopback, and its clients.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Dropping it is `kill -9`.
pub struct Server {
    pub process: Child,
    pub address: String,
}

/// The example, which Cargo builds beside them.
pub fn command(folder: &Path) -> Command {
    let profile = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let mut command = Command::new(profile.join("examples/server"));
    command.args(["--port", "0", "--database"]).arg(folder.join("tables.sqlite"));
    command
}

impl Server {
    pub fn start(folder: &Path, flags: &[&str]) -> Self {
        let process = command(folder).args(flags).stdout(Stdio::piped()).spawn();
        let mut process = process.expect("the example `server` is built");
        let first = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = first.strip_prefix("http://127.0.0.1:").expect("it is on loopback");
        Self { process, address: format!("127.0.0.1:{port}") }
    }

    /// The status and the body of the answer.
    pub async fn http(&self, method_and_path: &str, body: &str) -> (u16, String) {
        let headers = format!(
            "Host: here\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        let request = format!("{method_and_path} HTTP/1.1\r\n{headers}\r\n\r\n{body}");
        let (mut stream, mut answer) =
            (TcpStream::connect(&self.address).await.unwrap(), String::new());
        stream.write_all(request.as_bytes()).await.unwrap();
        _ = stream.read_to_string(&mut answer).await;
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    pub async fn create(&self, setup: Value) -> String {
        let (status, body) = self.http("POST /tables", &setup.to_string()).await;
        assert_eq!(status, 201, "{body}");
        serde_json::from_str::<Value>(&body).unwrap()["table"].as_str().unwrap().into()
    }

    pub async fn connect(&self, table: &str) -> Client {
        let stream = TcpStream::connect(&self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://{}/tables/{table}", self.address);
        Client(client_async_with_config(url, stream, Some(config)).await.unwrap().0)
    }

    /// A new connection, and its first message.
    pub async fn join(&self, table: &str, join: Value) -> (Client, Value) {
        let mut client = self.connect(table).await;
        let first = client.ask(json!({"action": {"join": join}})).await;
        (client, first)
    }

    /// Two people sit down. Gives each one's connection, token and first news of the game.
    pub async fn seat_two(&self, table: &str) -> [(Client, Value, Value); 2] {
        let sit = json!({"action": {"sit": {}}});
        let mut first = self.join(table, json!({})).await.0;
        let token = first.ask(sit.clone()).await["token"].take();
        let mut second = self.join(table, json!({})).await.0;
        let (theirs, news) = (second.ask(sit).await, first.next().await.unwrap());
        [(first, token, news), (second, theirs["token"].clone(), theirs)]
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Client(pub WebSocketStream<TcpStream>);

impl Client {
    /// Whether it was sent.
    pub async fn send(&mut self, request: &Value) -> bool {
        self.0.send(request.to_string().into()).await.is_ok()
    }

    /// `None` once the connection has closed.
    pub async fn next_text(&mut self) -> Option<String> {
        loop {
            let received = timeout(Duration::from_secs(120), self.0.next()).await;
            if let Message::Text(text) = received.expect("the server answers")?.ok()? {
                return Some(text.to_string());
            }
        }
    }

    pub async fn next(&mut self) -> Option<Value> {
        Some(serde_json::from_str(&self.next_text().await?).unwrap())
    }

    pub async fn ask(&mut self, request: Value) -> Value {
        self.send(&request).await;
        self.next().await.expect("the connection is open")
    }
}
