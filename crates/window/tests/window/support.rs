//! An app in a window that has no display.

use std::path::Path;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use undercroft_engine::{Difficulty, Setup};
use undercroft_store::{Home, MemoryStorage, SaveTarget, Source};
use undercroft_ui::{
    App, GameKind, Intent, Languages, MenuAction, Origin, Platform, Request, Scene,
};
use undercroft_window::Window;

pub const GAMES: [&str; 4] = ["rogue", "puzzle", "army", "campaign"];
pub const SMALL: Vec2 = vec2(1024.0, 640.0);
pub const LARGE: Vec2 = vec2(1600.0, 900.0);

pub struct State {
    pub app: App,
    pub requests: Vec<Request>,
    window: Option<Window>,
}

pub struct Player(pub Harness<'static, State>);

impl Player {
    pub fn of(app: App) -> Self {
        let frame = |ui: &mut eframe::egui::Ui, state: &mut State| match &mut state.window {
            Some(window) => state.requests.extend(window.show(ui, &mut state.app)),
            // Fonts take effect in the frame after they are set.
            None => state.window = Some(Window::new(ui.ctx())),
        };
        let state = State { app, requests: Vec::new(), window: None };
        let builder = Harness::builder().with_size(SMALL).with_max_steps(40);
        let mut player = Self(builder.build_ui_state(frame, state));
        player.settle();
        player
    }

    pub fn in_built_in(game: &str) -> Self {
        let mut player = Self::of(App::in_memory());
        player.handle(begin(game));
        player
    }

    /// Plays one of the project's example files.
    pub fn in_example(name: &str) -> Self {
        Self::in_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(name))
    }

    /// Plays the example rogue on another first floor, where `b` is a bandit.
    pub fn in_corridor(map: &str) -> Self {
        let example = include_str!("../../../../examples/rogue.toml");
        let (rules, _) = example.split_once("[[floors]]").unwrap();
        let last = format!("{}<", ".".repeat(map.len() - 1));
        let floors = format!(
            "[[floors]]\nmap = '{map}'\nlegend.b.enemy = 'bandit'\n[[floors]]\nmap = '{last}'"
        );
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("{rules}{floors}")).unwrap();
        Self::in_file(file.path())
    }

    pub fn in_file(path: &Path) -> Self {
        let (home, source) = (Home::new(MemoryStorage::default()), Source::open(path).unwrap());
        let game =
            GameKind::start(&home, source, Setup::new(1, Difficulty::Normal), SaveTarget::Nowhere);
        Self::of(App::new(home, Platform::Window, Languages::default(), Some(game.unwrap())))
    }

    /// Draws until no more frames are asked for, and so fails if the window would never be idle.
    pub fn settle(&mut self) -> &mut Self {
        self.0.step();
        self.0.run();
        self
    }

    /// Hands an intent straight to the app, to set up a test.
    pub fn handle(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.0.state_mut().app.handle(intent.into());
        self.0.state_mut().app.take_request();
        self.settle()
    }

    pub fn play(&mut self, lines: &[&str]) -> &mut Self {
        for line in lines {
            self.handle(Intent::Play((*line).to_owned()));
        }
        self
    }

    pub fn change_settings(
        &mut self,
        change: impl FnOnce(&mut undercroft_store::Settings),
    ) -> &mut Self {
        let mut settings = self.app().screen().settings.clone();
        change(&mut settings);
        self.handle(MenuAction::SetSettings(Box::new(settings)))
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.settle()
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(|letter| Event::Text(letter.into())))
    }

    /// Sends events in one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.0.input_mut().events.extend(events);
        self.settle()
    }

    /// Takes a turn by keys, at the start of any built-in game.
    pub fn take_a_turn(&mut self) -> &mut Self {
        self.press(if matches!(self.scene(), Scene::Army(_)) {
            Key::Enter
        } else {
            Key::ArrowRight
        })
    }

    pub fn turn(&self) -> u64 {
        self.app().screen().game.unwrap().action_count
    }

    /// Where the first button is whose name starts with this.
    #[track_caller]
    pub fn button(&self, name: &str) -> Pos2 {
        let is_wanted = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            matches!(node.role(), Role::Button | Role::TreeItem)
                && node.label().is_some_and(|label| label.starts_with(name))
        };
        self.0.get_all_by(is_wanted).next().unwrap().rect().center()
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.drag(self.button(name), self.button(name))
    }

    /// Draws one frame, so long after the last.
    pub fn step_after(&mut self, wait: Duration, events: impl IntoIterator<Item = Event>) {
        let time = self.0.ctx.input(|input| input.time) + wait.as_secs_f64();
        self.0.input_mut().time = Some(time);
        self.0.input_mut().events.extend(events);
        self.0.step();
        self.0.input_mut().time = None;
    }

    pub fn click_after(&mut self, wait: Duration, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.step_after(wait, [Event::PointerMoved(pos), press(true), press(false)]);
    }

    pub fn double_click(&mut self, pos: Pos2) -> &mut Self {
        self.hover(pos);
        self.click_after(Duration::from_secs(1), pos);
        self.click_after(Duration::from_millis(100), pos);
        self.settle()
    }

    pub fn hover(&mut self, at: Pos2) -> &mut Self {
        self.0.hover_at(at);
        self.settle()
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.hover(from);
        self.0.drag_at(from);
        if from != to {
            self.0.hover_at(from.lerp(to, 0.5));
            self.0.hover_at(to);
        }
        self.0.drop_at(to);
        self.settle()
    }

    /// Whether a screen reader would find this text.
    pub fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub fn app(&self) -> &App {
        &self.0.state().app
    }

    pub fn scene(&self) -> Scene<'_> {
        self.app().screen().game.unwrap().scene
    }

    pub fn dialog_title(&self) -> Option<String> {
        self.app().screen().dialog.map(|dialog| dialog.title.clone())
    }
}

pub fn begin(game: &str) -> Intent {
    Intent::Begin(Origin::built_in(game), Setup::new(7, Difficulty::Normal))
}
