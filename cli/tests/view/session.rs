//! A running `gamecert play`, spoken to line by line.

use crate::Ran;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

pub struct Session {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Session {
    /// Also returns what is said before the first prompt.
    pub fn start(file: &Path) -> (Self, String) {
        let mut command = crate::command(Path::new("."), &["play", file.to_str().unwrap()]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut session = Self { child, output };
        let greeting = session.listen();
        (session, greeting)
    }

    /// Returns what is said up to the next prompt, or the end.
    pub fn say(&mut self, line: impl AsRef<[u8]>) -> String {
        self.child.stdin.as_ref().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        self.listen()
    }

    fn listen(&mut self) -> String {
        let mut text = String::new();
        while !text.ends_with("Your move:\n") && self.output.read_line(&mut text).unwrap() > 0 {}
        text
    }

    pub fn end(self) -> Ran {
        self.child.wait_with_output().unwrap().into()
    }
}

/// The rest of the line after `lead`, without its full stop.
pub fn after<'a>(text: &'a str, lead: &str) -> Option<&'a str> {
    Some(text.split_once(lead)?.1.lines().next()?.trim_end_matches('.'))
}
