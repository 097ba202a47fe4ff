//! The binary in `--json`, driven a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde_json::Value;

use super::Sandbox;

pub struct Script {
    pub child: Child,
    output: BufReader<ChildStdout>,
    /// The latest reply.
    pub reply: Value,
}

impl Script {
    /// Starts the binary with `--json`, and reads the opening position.
    pub fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let mut child = sandbox.command(arguments).arg("--json").spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut script = Self { child, output, reply: Value::Null };
        script.read();
        script
    }

    #[track_caller]
    pub fn send(&mut self, line: &str) -> &Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.read();
        &self.reply
    }

    #[track_caller]
    fn read(&mut self) {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        self.reply = serde_json::from_str(&line).unwrap();
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
