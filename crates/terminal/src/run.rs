//! The main loop: draw, wait for an event, hand it to the app.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use undercroft_ui::{App, Intent, MenuAction, Request};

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
        match EventLoop::new().and_then(|mut display| display.run(app, &events)) {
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

struct EventLoop {
    /// Its own drop prints to a terminal that may have gone, and the guard does the same work.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    colours: Colours,
    /// The frame on screen, or `None` while the terminal is too small to show the game.
    drawn: Option<FrameInfo>,
    last_hover: Option<Intent>,
    mouse: Mouse,
    started: Instant,
}

impl EventLoop {
    fn new() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        Ok(Self {
            terminal,
            colours: Colours::detect(),
            drawn: None,
            last_hover: None,
            mouse: Mouse::default(),
            started: Instant::now(),
        })
    }

    fn run(&mut self, app: &mut App, events: &Receiver<Event>) -> io::Result<Exit> {
        let mut type_ahead = TypeAheadFilter::default();
        self.draw(app)?;
        loop {
            let wait = app.wake_in();
            match events.recv_timeout(wait.unwrap_or(HANG_UP_POLL).min(HANG_UP_POLL)) {
                Ok(Event::Terminate) | Err(RecvTimeoutError::Disconnected) => break,
                Ok(Event::Suspend) => return Ok(Exit::Suspend),
                Ok(Event::Interrupt) => app.handle(Intent::Go(MenuAction::Quit)),
                Ok(Event::Resize) => {}
                Ok(event) if !type_ahead.accepts(&event, Instant::now()) => continue,
                Ok(Event::Click(point)) => match &self.drawn {
                    Some(drawn) => self.mouse.click(app, drawn, point, self.started.elapsed()),
                    None => continue,
                },
                Ok(event) => match self.intent_for(&event) {
                    Some(intent) => app.handle(intent),
                    None => continue,
                },
                Err(RecvTimeoutError::Timeout) if has_hung_up() => break,
                Err(RecvTimeoutError::Timeout) if wait.is_none() => continue,
                Err(RecvTimeoutError::Timeout) => app.tick(),
            }
            let request = app.take_request();
            if request == Some(Request::Quit) {
                return Ok(Exit::End);
            }
            self.draw(app)?;
            if request == Some(Request::DropTypedAhead) {
                type_ahead.note_danger(Instant::now());
            }
        }
        Ok(Exit::End)
    }

    /// What a key or a move of the pointer means on the frame now shown. On a frame that is too small to
    /// show the game, it means nothing.
    fn intent_for(&mut self, event: &Event) -> Option<Intent> {
        let targets = &self.drawn.as_ref()?.targets;
        match *event {
            Event::Intent(ref intent) => Some(intent.clone()),
            Event::Hover(point) => {
                let hover = targets.hover(point);
                if self.last_hover.as_ref() == Some(&hover) {
                    return None;
                }
                self.last_hover = Some(hover.clone());
                Some(hover)
            }
            _ => None,
        }
    }

    fn draw(&mut self, app: &App) -> io::Result<()> {
        self.terminal.draw(|frame| {
            let screen = self.mouse.screen(app, self.started.elapsed());
            let drawn = draw(&screen, self.colours, frame.buffer_mut());
            if let Some(cursor) = drawn.cursor {
                frame.set_cursor_position(cursor);
            }
            self.drawn = has_room(frame.area()).then_some(drawn);
        })?;
        Ok(())
    }
}
