//! The keyboard and the screen, or the pipes that stand in for them.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::{DefaultEditor, error::ReadlineError};

use super::Words;

/// No command or file name is longer. The rest of such a line is dropped.
const MAX_LINE_BYTES: u64 = 8_192;

pub(super) struct Console {
    /// `None` unless both ends are a terminal.
    editor: Option<DefaultEditor>,
}

impl Console {
    pub(super) fn new() -> common::Result<Self> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Ok(Self { editor: is_terminal.then(DefaultEditor::new).transpose()? })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// Prints a line. Colours are dropped in a pipe, and under `NO_COLOR`.
    pub(super) fn say(&self, text: impl Display) -> common::Result {
        Ok(writeln!(anstream::stdout(), "{text}")?)
    }

    /// The next line. `None` at the end of input, and on Ctrl-C.
    pub(super) fn ask(&mut self, prompt: &str) -> common::Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return self.ask_pipe(prompt) };
        match editor.readline(prompt) {
            Ok(line) => Ok(editor.add_history_entry(&line).map(|_| Some(line))?),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Repeats what it reads, so that the output reads as it would on a screen.
    fn ask_pipe(&self, prompt: &str) -> common::Result<Option<String>> {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if bytes.last().is_some_and(|&last| last != b'\n') {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&bytes).replace(char::is_control, " ");
        self.say(line.trim_end())?;
        Ok((!bytes.is_empty()).then_some(line))
    }

    /// Anything but a yes is a no.
    pub(super) fn confirm(&mut self, question: &str, words: &impl Words) -> common::Result<bool> {
        let question = words.prompt("app-question", &[("question", &question)]);
        let answer = self.ask(&format!("{question} "))?.unwrap_or_default();
        Ok(words
            .prompt("app-yes", &[])
            .split(' ')
            .any(|yes| answer.trim().eq_ignore_ascii_case(yes)))
    }

    /// Wipes the screen, what has scrolled off it, and the lines that the arrow keys recall.
    /// Tells whether there was a screen to wipe.
    pub(super) fn forget(&mut self) -> common::Result<bool> {
        if let Some(editor) = &mut self.editor {
            editor.clear_history()?;
        }
        if io::stdout().is_terminal() {
            // Not through `say`, which drops these codes with the colours.
            write!(io::stdout(), "\x1b[H\x1b[2J\x1b[3J")?;
        }
        Ok(io::stdout().is_terminal())
    }
}
