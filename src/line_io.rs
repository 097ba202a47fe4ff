//! Connects a line mode to standard input and output, and to the signals that end it.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use undercroft_engine::Line;
use undercroft_ui::{Flow, LineSession};

use crate::Failure;
use crate::output::{eprint, print};

/// Output is sent on once there is this much, even while more input is waiting.
const OUTPUT_BYTES: usize = 1 << 16;

/// The lines that were waiting together. An empty batch is the end of input.
type Batch = Vec<Vec<u8>>;

/// Runs a line session to its end, and saves its game however it ends.
pub fn run(mut session: LineSession) -> Result<(), Failure> {
    let mut output = Vec::with_capacity(2 * OUTPUT_BYTES);
    session.open(&mut output);
    let outcome = match session.is_replay() {
        true => replay(&mut session, &mut output),
        false => answer_all(&mut session, &mut output),
    };
    let printed = print(&output);
    if let Some(notice) = session.close()? {
        eprint(&notice);
    }
    outcome.and(printed)
}

fn replay(session: &mut LineSession, output: &mut Vec<u8>) -> Result<(), Failure> {
    while session.replay_next(output)? == Flow::Continue {
        flush_if_over(OUTPUT_BYTES, output)?;
    }
    Ok(())
}

fn answer_all(session: &mut LineSession, output: &mut Vec<u8>) -> Result<(), Failure> {
    let input = spawn_reader().map_err(|error| Failure::from_io(&error))?;
    loop {
        flush_if_over(0, output)?;
        let Some(batch) = input.recv().ok().filter(|batch| !batch.is_empty()) else {
            return Ok(());
        };
        for line in batch {
            if session.answer(&line, output) == Flow::Quit {
                return Ok(());
            }
            if session.is_replay() {
                return replay(session, output);
            }
            flush_if_over(OUTPUT_BYTES, output)?;
        }
    }
}

fn flush_if_over(bytes: usize, output: &mut Vec<u8>) -> Result<(), Failure> {
    if output.len() > bytes {
        let printed = print(&*output);
        output.clear();
        printed?;
    }
    Ok(())
}

/// Reads on another thread, so that a signal can end the wait for input.
fn spawn_reader() -> io::Result<Receiver<Batch>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    #[cfg(unix)]
    end_on_signal(sender.clone())?;
    thread::spawn(move || read_batches(&sender));
    Ok(receiver)
}

fn read_batches(sender: &SyncSender<Batch>) {
    let mut input = BufReader::new(io::stdin().lock());
    let mut batch = Batch::new();
    // A terminal that has hung up gives an error in place of the end of input.
    while let Ok(Some(line)) = read_line(&mut input) {
        batch.push(line);
        if !input.buffer().contains(&b'\n') && sender.send(std::mem::take(&mut batch)).is_err() {
            return;
        }
    }
    let _ = sender.send(Batch::new());
}

/// Of a line that is too long, it keeps just enough to show that it is.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(Line::MAX_LENGTH as u64 + 2).read_until(b'\n', &mut line)?;
    if line.pop_if(|last| *last == b'\n').is_some() {
        return Ok(Some(line));
    }
    if line.len() > Line::MAX_LENGTH {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

#[cfg(unix)]
fn end_on_signal(sender: SyncSender<Batch>) -> io::Result<()> {
    use undercroft_signals::{SIGHUP, SIGINT, SIGTERM};

    /// How long the game has to close. Every answered line is in its save already, so nothing is
    /// lost if it is stuck behind a full pipe or a long hint.
    const GRACE: std::time::Duration = std::time::Duration::from_millis(800);

    let mut signals = undercroft_signals::catch(&[SIGHUP, SIGINT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().next();
        thread::spawn(move || sender.send(Batch::new()));
        thread::sleep(GRACE);
        std::process::exit(0);
    });
    Ok(())
}
