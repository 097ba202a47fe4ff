//! Gathers keys, the mouse and signals into one queue.

use std::io;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;
use std::time::Duration;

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

/// Starts the threads that fill the queue.
pub(crate) fn listen() -> io::Result<Receiver<Event>> {
    // Crossterm watches for resizes from its first poll, which must precede the first frame.
    event::poll(Duration::ZERO)?;
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    thread::spawn(move || read_terminal(&sender));
    Ok(receiver)
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use undercroft_signals::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals = undercroft_signals::catch(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let event = |signal| if signal == SIGTSTP { Event::Suspend } else { Event::Terminate };
    thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(event(signal))));
    Ok(())
}

/// Ends when the terminal or the main loop has gone.
fn read_terminal(sender: &Sender<Event>) -> Result<(), SendError<Event>> {
    while let Ok(event) = event::read() {
        let event = match event {
            event::Event::Key(key) => read_key(key),
            event::Event::Mouse(mouse) => read_mouse(mouse),
            event::Event::Paste(text) => Some(Event::Intent(Intent::Paste(text))),
            event::Event::Resize(..) => Some(Event::Resize),
            _ => None,
        };
        if let Some(event) = event {
            sender.send(event)?;
        }
    }
    sender.send(Event::Terminate)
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
