//! The choice between the full-screen terminal, the window and the line modes.

use std::io::{self, IsTerminal};

use undercroft_ui::{App, Bindings, LineMode, LineSession, MenuAction, OpenGame, Platform};

use crate::output::eprint;
use crate::{Environment, Failure, line_io};

#[derive(Clone, Copy, Debug, clap::Args)]
#[group(multiple = false)]
pub struct Interface {
    /// Play in a window
    #[arg(long)]
    window: bool,
    /// Lines in and sentences out, for screen readers and pipes
    #[arg(long)]
    plain: bool,
    /// Lines in, and one JSON object out for each
    #[arg(long)]
    pub json: bool,
}

impl Interface {
    /// This choice, or if it is none, the one made before the command's name.
    pub fn or(self, outer: Self) -> Self {
        if self.window || self.plain || self.json { self } else { outer }
    }

    /// The interface to use. Ask before making a save, so that a refusal leaves none behind.
    pub fn platform(self) -> Result<Platform, Failure> {
        let has_screen = || {
            io::stdin().is_terminal()
                && io::stdout().is_terminal()
                && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
        };
        Ok(match self {
            #[cfg(not(feature = "window"))]
            Self { window: true, .. } => {
                return Err(Failure::Usage(undercroft_engine::phrase!("cli-no-window")));
            }
            #[cfg(feature = "window")]
            Self { window: true, .. } => {
                undercroft_window::check_display().map_err(|it| Failure::AppError(it.into()))?;
                Platform::Window
            }
            Self { json: true, .. } => Platform::Script,
            Self { plain: false, .. } if has_screen() => Platform::Terminal,
            Self { .. } => Platform::Lines,
        })
    }

    /// Runs the interface until the player leaves: in a game, or else where some actions lead from
    /// the main menu.
    pub fn open(
        self,
        environment: &Environment,
        game: Option<OpenGame>,
        actions: &[MenuAction],
    ) -> Result<(), Failure> {
        let platform = self.platform()?;
        let app = |game| {
            let mut app = App::new(environment.home.clone(), platform, environment.languages, game);
            for action in actions {
                app.handle(action.clone().into());
            }
            app
        };
        let line_mode = match platform {
            Platform::Terminal => return show(app(game), in_terminal),
            #[cfg(feature = "window")]
            Platform::Window => return show(app(game), in_window),
            Platform::Script => LineMode::Json,
            _ => LineMode::Plain,
        };
        line_io::run(match game {
            Some(game) => {
                let words = environment.words();
                if let Err(error) = Bindings::read_settings(&environment.home) {
                    Failure::from(error).report(&words);
                }
                LineSession::in_game(game, line_mode, words)
            }
            None => LineSession::at_menu(app(None), line_mode),
        })
    }
}

/// The game is saved however the screen ends.
fn show(mut app: App, screen: fn(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
    let shown = screen(&mut app);
    app.close()?;
    for notice in app.exit_notices() {
        eprint(notice);
    }
    shown
}

fn in_terminal(app: &mut App) -> Result<(), Failure> {
    undercroft_terminal::run(app).map_err(|error| Failure::from_io(&error))
}

#[cfg(feature = "window")]
fn in_window(app: &mut App) -> Result<(), Failure> {
    undercroft_window::run(app).map_err(|problem| Failure::AppError(problem.into()))
}
