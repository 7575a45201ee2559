//! Reading standard input by lines, in little memory whatever it holds.

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

/// No position or request comes near this length.
pub const MAX_LINE_BYTES: usize = 64 << 10;

#[derive(Debug, thiserror::Error)]
#[error("the line is too long: the limit is {MAX_LINE_BYTES} bytes")]
pub struct TooLong;

/// The lines of standard input, which end at any of `ends`. One that is too long is refused as soon
/// as it passes the limit, and the rest of it is skipped.
pub fn lines(ends: &[u8]) -> impl Iterator<Item = io::Result<Result<Vec<u8>, TooLong>>> {
    let (mut input, mut is_skipping) = (io::stdin().lock(), false);
    let mut next = move || {
        let mut line = Vec::new();
        loop {
            let ready = input.fill_buf()?;
            if ready.is_empty() {
                return Ok((!line.is_empty()).then_some(Ok(line)));
            }
            // `contains` is far quicker than `position` in a flood.
            let end = ends.iter().any(|end| ready.contains(end));
            let end = end.then(|| ready.iter().position(|byte| ends.contains(byte))).flatten();
            let length = end.unwrap_or(ready.len());
            if !is_skipping {
                line.extend_from_slice(&ready[..length]);
            }
            input.consume(length + usize::from(end.is_some()));
            if line.len() > MAX_LINE_BYTES {
                is_skipping = end.is_none();
                return Ok(Some(Err(TooLong)));
            } else if end.is_some() && !std::mem::take(&mut is_skipping) {
                return Ok(Some(Ok(line)));
            }
        }
    };
    std::iter::from_fn(move || next().transpose())
}

/// Answers each line that is not blank as it arrives, so that a script can wait for one answer
/// before the next.
pub fn answer_each_line(mut answer: impl FnMut(&str) -> Value) -> common::Result {
    for line in lines(b"\r\n") {
        let reply = match line? {
            Ok(line) if line.trim_ascii().is_empty() => continue,
            Ok(line) => answer(&String::from_utf8_lossy(&line)),
            Err(error) => json!({ "error": error.to_string() }),
        };
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(())
}
