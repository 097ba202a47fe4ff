//! The main loop: draw, wait for an event, hand it to the app.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Receiver;
use std::sync::mpsc::RecvTimeoutError::{Disconnected, Timeout};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use undercroft_ui::{App, Intent, MenuAction, Request, Screen};

use crate::canvas::FrameInfo;
use crate::events::{self, Event};
use crate::frame::{draw, has_room};
use crate::guard::Guard;
use crate::mouse::Mouse;
use crate::palette::Colours;
use crate::type_ahead::TypeAheadFilter;

/// How often to see whether the terminal has gone, since not every closing sends a signal.
const HANG_UP_POLL: Duration = Duration::from_millis(250);
/// Enough for a large frame to reach the terminal in one write, without tearing.
const FRAME_BYTES: usize = 1 << 17;

/// Why the loop ended.
enum Exit {
    End,
    Suspend,
}

/// Runs the app in the full-screen terminal, and restores the terminal on every way out.
///
/// After a signal or a hang-up the game is still open, and the caller must close it.
pub fn run(app: &mut App) -> io::Result<()> {
    let events = events::listen()?;
    loop {
        let guard = Guard::take()?;
        match event_loop(app, &events) {
            Ok(Exit::Suspend) => drop(guard),
            Err(error) if !has_hung_up() => return Err(error),
            Ok(Exit::End) | Err(_) => return Ok(()),
        }
        #[cfg(unix)]
        undercroft_signals::suspend();
    }
}

fn has_hung_up() -> bool {
    !io::stdin().is_terminal()
}

fn event_loop(app: &mut App, events: &Receiver<Event>) -> io::Result<Exit> {
    let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
    // Its own drop prints to a terminal that may have gone, and the guard does the same work.
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    let (mut mouse, mut type_ahead) = (Mouse::default(), TypeAheadFilter::default());
    let (started, mut last_hover) = (Instant::now(), None);
    let mut drawn = show(&mut terminal, &mouse.screen(app, started.elapsed()))?;
    loop {
        let wait = app.wake_in();
        match (events.recv_timeout(wait.unwrap_or(HANG_UP_POLL).min(HANG_UP_POLL)), &drawn) {
            (Ok(Event::Terminate) | Err(Disconnected), _) => return Ok(Exit::End),
            (Ok(Event::Suspend), _) => return Ok(Exit::Suspend),
            (Ok(Event::Interrupt), _) => app.handle(Intent::Go(MenuAction::Quit)),
            (Ok(Event::Resize), _) => {}
            (Ok(event), _) if !type_ahead.accepts(&event, Instant::now()) => continue,
            // Input counts only if the player can see what it acts on.
            (Ok(_), None) => continue,
            (Ok(Event::Intent(intent)), _) => app.handle(intent),
            (Ok(Event::Click(point)), Some(drawn)) => {
                mouse.click(app, drawn, point, started.elapsed())
            }
            (Ok(Event::Hover(point)), Some(drawn)) => {
                let hover = drawn.hover_at(point);
                if last_hover.replace(hover.clone()).as_ref() == Some(&hover) {
                    continue;
                }
                app.handle(hover);
            }
            (Err(Timeout), _) if has_hung_up() => return Ok(Exit::End),
            (Err(Timeout), _) if wait.is_none() => continue,
            (Err(Timeout), _) => app.tick(),
        }
        let request = app.take_request();
        if request == Some(Request::Quit) {
            return Ok(Exit::End);
        }
        drawn = show(&mut terminal, &mouse.screen(app, started.elapsed()))?;
        if request == Some(Request::DropTypedAhead) {
            type_ahead.note_danger(Instant::now());
        }
    }
}

/// Draws a frame. Gives `None` if the terminal is too small to show the game.
fn show(
    terminal: &mut Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    screen: &Screen<'_>,
) -> io::Result<Option<FrameInfo>> {
    let mut drawn = FrameInfo::default();
    let frame = terminal.draw(|frame| {
        drawn = draw(screen, Colours::detect(), frame.buffer_mut());
        if let Some(cursor) = drawn.cursor {
            frame.set_cursor_position(cursor);
        }
    })?;
    Ok(has_room(frame.area).then_some(drawn))
}
