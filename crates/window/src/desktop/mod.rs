//! The driver for a desktop.

mod clipboard;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{Context, IconData, RawInput, Ui, ViewportBuilder, ViewportCommand};
use undercroft_engine::{Phrase, phrase};
use undercroft_store::Theme;
use undercroft_ui::{App, MenuAction, Request, Tone};

use self::clipboard::Clipboard;
use crate::art::silhouette::{self, coverage};
use crate::art::{Palette, tinted};
use crate::{NAME, Window};

/// Fails at once, with advice, on a system where no display is set.
pub fn check_display() -> Result<(), Phrase> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let always_has_one = cfg!(any(windows, target_os = "macos"));
    let has_one =
        always_has_one || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    if has_one { Ok(()) } else { Err(phrase!("window-no-display")) }
}

/// Shows the app in a window until the player leaves or a signal ends the program. After a signal
/// or a failure a game may still be open, for the caller to close.
pub fn run(app: &mut App) -> Result<(), Phrase> {
    let viewport = ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("undercroft")
        .with_icon(program_icon())
        .with_inner_size([1280.0, 800.0]);
    let options =
        eframe::NativeOptions { viewport, clipboard_shortcuts: false, ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let should_exit = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        exit_on_signals(&creation.egui_ctx, &should_exit)?;
        let window = Window::new(&creation.egui_ctx);
        Ok(Box::new(Desktop { app, window, clipboard: Clipboard::connect(), should_exit }))
    });
    eframe::run_native(NAME, options, create).map_err(|error| {
        // The cause comes last, after the libraries' names and source lines.
        let report = error.to_string();
        phrase!("window-cannot-open", reason = report.rsplit(": ").next().unwrap_or_default())
    })
}

fn program_icon() -> IconData {
    const SIDE: u32 = 64;
    let palette = Palette::of(Theme::Dark);
    let gold = palette.tone(Tone::Accent);
    let gate = silhouette::shipped("dungeon-gate").map(|gate| coverage(&gate, SIDE, false));
    let pixel = |cover| tinted(palette.panel, gold, f32::from(cover) / 255.0).to_array();
    let rgba = gate.into_iter().flatten().flat_map(pixel).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}

struct Desktop<'a> {
    app: &'a mut App,
    window: Window,
    clipboard: Clipboard,
    should_exit: Arc<AtomicBool>,
}

impl eframe::App for Desktop<'_> {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            if let Some(shortcut) = self.clipboard.shortcut(event) {
                *event = shortcut;
            }
        }
    }

    /// This runs even while the window is hidden.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if self.should_exit.load(Ordering::Relaxed) {
            context.send_viewport_cmd(ViewportCommand::Close);
        } else if context.input(|input| input.viewport().close_requested()) {
            self.app.handle(MenuAction::Quit.into());
            if self.app.take_request() != Some(Request::Quit) {
                // The game could not be saved, and a dialog now says so.
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if self.should_exit.load(Ordering::Relaxed) {
            return;
        }
        Window::fit(ui.ctx());
        if self.window.show(ui, self.app).contains(&Request::Quit) {
            self.should_exit.store(true, Ordering::Relaxed);
            ui.ctx().request_repaint();
        }
        self.clipboard.store_copied(ui.ctx());
    }

    /// On macOS, Quit in the menu or the Dock ends the program here, and `run` never returns.
    /// Elsewhere the caller closes the game again, and reports any failure.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let _ = self.app.close();
    }
}

/// An idle window sleeps, so a thread waits for the signals and wakes it.
#[cfg(unix)]
fn exit_on_signals(context: &Context, should_exit: &Arc<AtomicBool>) -> std::io::Result<()> {
    use undercroft_signals::{SIGHUP, SIGINT, SIGTERM};
    let mut signals = undercroft_signals::catch(&[SIGHUP, SIGINT, SIGTERM])?;
    let (context, should_exit) = (context.clone(), Arc::clone(should_exit));
    std::thread::spawn(move || {
        for _ in signals.forever() {
            should_exit.store(true, Ordering::Relaxed);
            context.request_repaint();
        }
    });
    Ok(())
}
