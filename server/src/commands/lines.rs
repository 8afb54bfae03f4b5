//! A line of text in, a line of JSON out.

use std::io::{self, BufRead, ErrorKind, Write};

use hall::screening::{self, Objection, Screen};
use serde::Serialize;

/// Hands `answer` each line of standard input, tidied, with screening's objection if it has one.
pub fn answer_each<T: Serialize>(
    mut answer: impl FnMut(String, Option<Objection>) -> T,
) -> anyhow::Result<()> {
    let screen = Screen::default();
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let objection = match str::from_utf8(&line) {
            Ok(typed) => screening::measure(typed)
                .and_then(|tidy| screen.check(&tidy).map_err(|flag| flag.objection))
                .err(),
            Err(_) => Some(Objection::NotUtf8),
        };
        let text = city::text::tidy(&String::from_utf8_lossy(&line));
        match writeln!(io::stdout(), "{}", serde_json::to_string(&answer(text, objection))?) {
            // Whoever was reading, `head` perhaps, has had enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}
