//! Answering each line of standard input with a line of JSON.

use std::io::{self, Read, Write};

use serde_json::{Value, json};

/// No position comes near this length, and so a longer line need not be kept in memory.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// Answers each line as it arrives, so that a script can wait for one answer before the next.
pub fn answer_each_line(mut answer: impl FnMut(&str) -> Value) -> common::Result {
    let (mut line, mut out) = (Vec::new(), io::stdout().lock());
    for byte in io::stdin().lock().bytes().chain([Ok(b'\n')]) {
        match byte? {
            b'\n' | b'\r' => {
                if line.len() == MAX_LINE_BYTES {
                    let error = json!({ "error": "the line is too long to be a position" });
                    writeln!(out, "{error}")?;
                } else if !line.trim_ascii().is_empty() {
                    writeln!(out, "{}", answer(&String::from_utf8_lossy(&line)))?;
                }
                line.clear();
            }
            byte if line.len() < MAX_LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
    Ok(())
}
