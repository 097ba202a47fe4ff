//! The binary in a pseudo-terminal, with what it has drawn.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::Sandbox;
use super::sandbox::BINARY;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// Longer than the moment after a sudden danger in which the game drops keys.
const REACTION: Duration = Duration::from_millis(80);

/// What a terminal sends for the keys that type nothing.
pub mod keys {
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const ENTER: &str = "\r";
    pub const ESCAPE: &str = "\x1b";
}

pub struct Screen {
    pub child: Box<dyn Child + Send + Sync>,
    pub pty: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Screen {
    /// Starts the binary in a terminal of 80×24.
    pub fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        Self::start_program(sandbox, BINARY, arguments)
    }

    pub fn start_program(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(sandbox.path(""));
        command.env_clear();
        sandbox.variables().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let input = pair.master.take_writer().unwrap();
        Self {
            child,
            pty: pair.master,
            input,
            output,
            parser: vt100::Parser::new(side(24), side(80), 0),
        }
    }

    /// Sends bytes at once, as keys typed ahead.
    pub fn type_ahead(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses one key as a person would: it is answered by a frame before the next.
    #[track_caller]
    pub fn press(&mut self, key: &str) -> &mut Self {
        self.settle().type_ahead(key);
        let frame = self.output.recv_timeout(PATIENCE).unwrap_or_default();
        self.parser.process(&frame);
        self.settle()
    }

    /// Clicks the left button on a row and a column, counted from 0.
    #[track_caller]
    pub fn click(&mut self, (row, column): (u16, u16)) -> &mut Self {
        let (x, y) = (column + 1, row + 1);
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Moves down the open menu to the choice with this text, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        for _ in 0..60 {
            if self.cursor_row().contains(label) {
                return self.press(keys::ENTER);
            }
            self.press(keys::DOWN);
        }
        panic!("no choice “{label}” in:\n{}", self.text());
    }

    pub fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.pty.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits until some text is on the screen.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.text().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => self.parser.process(&chunk),
                Err(_) => panic!("never saw “{what}” in:\n{}", self.text()),
            }
        }
        self.settle()
    }

    /// Waits for the program to end, and gives its exit status.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                self.settle();
                return status.exit_code();
            }
            assert!(Instant::now() < deadline, "still running:\n{}", self.text());
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    /// The row and column at which some text begins.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let column = |row: &String| row.find(text).map(|start| row[..start].chars().count() as u16);
        let found = (0..).zip(self.rows()).find_map(|(number, row)| Some((number, column(&row)?)));
        found.unwrap_or_else(|| panic!("no “{text}” in:\n{}", self.text()))
    }

    pub fn cursor_row(&self) -> String {
        self.rows().swap_remove(self.terminal().cursor_position().0.into())
    }

    /// Cells, colours, the cursor and modes.
    pub fn terminal(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    fn rows(&self) -> Vec<String> {
        self.terminal().rows(0, self.terminal().size().1.get()).collect()
    }

    fn settle(&mut self) -> &mut Self {
        let deadline = Instant::now() + 4 * REACTION;
        while let (Ok(chunk), in_time) =
            (self.output.recv_timeout(REACTION / 2), Instant::now() < deadline)
        {
            self.parser.process(&chunk);
            if !in_time {
                break;
            }
        }
        self
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn side(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}
