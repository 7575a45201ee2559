//! Running an example.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs, sync::LazyLock};

/// `cargo test --test examples` does not build the examples, so ask for them.
pub(crate) static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let profile = if cfg!(debug_assertions) { "test" } else { "release" };
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--message-format=json", "--profile", profile])
        .arg("--examples")
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(built.status.success());
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    let example = messages
        .map(Result::unwrap)
        .find_map(|message: serde_json::Value| message["executable"].as_str().map(PathBuf::from));
    example.unwrap().parent().unwrap().into()
});

/// An empty directory to play in.
pub(crate) struct Room(pub(crate) PathBuf);

impl Room {
    pub(crate) fn new() -> Self {
        let test = std::thread::current().name().unwrap().to_owned();
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test.replace("::", "-"));
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// The example and its arguments, separated by spaces. An underscore is a space in an argument.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(EXAMPLES.join(words.next().unwrap()));
        command
            .args(words.map(|word| word.replace('_', " ")))
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn run(&self, command: &mut Command, input: &[u8]) -> Output {
        command.current_dir(&self.0).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // It may leave before it has read everything.
        _ = child.stdin.take().unwrap().write_all(input);
        child.wait_with_output().unwrap()
    }

    /// What a successful run prints. Semicolons end the lines of `input`.
    pub(crate) fn play(&self, line: &str, input: &str) -> String {
        printed(self.run(&mut self.command(line), input.replace(';', "\n").as_bytes()))
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    pub(crate) fn write(&self, file: &str, text: &str) {
        fs::write(self.0.join(file), text).unwrap();
    }
}

pub(crate) fn printed(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
