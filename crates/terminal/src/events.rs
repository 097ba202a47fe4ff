//! Gathers keys, the mouse and signals into one queue.

use std::cell::LazyCell;
use std::io;
use std::ops::Deref;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position as Point;
use undercroft_ui::{Command, Intent, Key};

/// Lines scrolled by one notch of the wheel.
const WHEEL_LINES: isize = 3;

/// Something that the main loop must answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// A key, the wheel or pasted text.
    Intent(Intent),
    Click(Point),
    Hover(Point),
    Resize,
    /// Ctrl-C: save and quit, unless saving fails.
    Interrupt,
    /// Ctrl-Z: give the terminal back to the shell for a while.
    Suspend,
    /// The terminal has gone or the system is shutting down: save and exit.
    Terminate,
}

/// The queue of events. Signals are caught from now on, but the threads that fill it start only
/// when it is first used, so that the first frame does not wait for them.
pub(crate) fn listen() -> io::Result<impl Deref<Target = Receiver<Event>>> {
    #[cfg(unix)]
    let relay_signals = catch_signals()?;
    Ok(LazyCell::new(move || {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        relay_signals(sender.clone());
        thread::spawn(move || read_terminal(&sender));
        receiver
    }))
}

/// Gives what starts to pass the signals on, those that have come meanwhile too.
#[cfg(unix)]
fn catch_signals() -> io::Result<impl FnOnce(Sender<Event>)> {
    use undercroft_signals::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    // Crossterm hears of a resize only once it is reading, and a window may be resized as it opens.
    let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH];
    let mut signals = undercroft_signals::catch(&caught)?;
    let meaning = |signal| match signal {
        SIGTSTP => Event::Suspend,
        SIGWINCH => Event::Resize,
        _ => Event::Terminate,
    };
    Ok(move |sender: Sender<Event>| {
        thread::spawn(move || signals.forever().try_for_each(|it| sender.send(meaning(it))));
    })
}

fn read_terminal(sender: &Sender<Event>) {
    loop {
        let event = match event::read() {
            Ok(event::Event::Key(key)) => read_key(key),
            Ok(event::Event::Mouse(mouse)) => read_mouse(mouse),
            Ok(event::Event::Paste(text)) => Some(Event::Intent(Intent::Paste(text))),
            Ok(event::Event::Resize(..)) => Some(Event::Resize),
            Ok(_) => None,
            Err(_) => Some(Event::Terminate),
        };
        let is_last = event == Some(Event::Terminate);
        if event.is_some_and(|event| sender.send(event).is_err()) || is_last {
            return;
        }
    }
}

fn read_key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Event> {
    // Windows reports the release of a key too, which must not act a second time.
    if kind == KeyEventKind::Release {
        return None;
    }
    // Control together with Alt is how Windows reports AltGr, which types a character.
    let control = modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    let key = match code {
        KeyCode::Char(letter) if control => match letter.to_lowercase().next()? {
            // Windows names the letter of the layout, and these are on the C key of Cyrillic ones.
            'c' | 'd' | 'с' | 'ъ' | 'ц' => return Some(Event::Interrupt),
            'z' if cfg!(unix) => return Some(Event::Suspend),
            'j' => Key::Enter,
            'h' => Key::Backspace,
            _ => return None,
        },
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::KeypadBegin => Key::Char('5'),
        KeyCode::F(1) => Key::F1,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    };
    Some(Event::Intent(Intent::Key(key)))
}

fn read_mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Event> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Event::Click(Point::new(column, row)),
        MouseEventKind::Down(MouseButton::Right) => Event::Intent(Intent::Command(Command::BACK)),
        MouseEventKind::Moved => Event::Hover(Point::new(column, row)),
        MouseEventKind::ScrollUp => Event::Intent(Intent::Scroll(-WHEEL_LINES)),
        MouseEventKind::ScrollDown => Event::Intent(Intent::Scroll(WHEEL_LINES)),
        _ => return None,
    })
}
