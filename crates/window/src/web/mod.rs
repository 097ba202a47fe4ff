//! The driver for a browser. The page's side of it is in `web/page`.

mod database;

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{Context, Event, RawInput, Ui};
use eframe::{AppCreator, WebOptions, WebRunner};
use undercroft_engine::{Difficulty, Language, Setup};
use undercroft_store::{Home, Replica};
use undercroft_ui::{App, Intent, Languages, Origin, Platform, Request, fresh_seed, say};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use self::database::IndexedDb;
use crate::Window;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// A parameter of the page's address.
    fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = preferredLocales)]
    fn preferred_locales() -> Vec<String>;
    fn announce(text: &str, language: &str);
    #[wasm_bindgen(js_name = downloadFile)]
    fn download_file(name: &str, bytes: &[u8]);
    /// Calls back with a name and bytes, unless the player picks nothing.
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(receive: JsValue);
}

/// The game of one tab. It outlives any canvas that it is shown on.
#[wasm_bindgen]
pub struct Game {
    shared: Rc<Shared>,
    files: Replica<IndexedDb>,
    runner: WebRunner,
}

/// What both the frames and the callbacks that run between them use.
struct Shared {
    app: RefCell<App>,
    /// The latest canvas's context.
    context: RefCell<Context>,
}

#[wasm_bindgen]
impl Game {
    /// Reads what is stored, and begins the game that the page's address names.
    pub async fn open() -> Self {
        let runner = WebRunner::new();
        let languages = Languages {
            asked: parameter("lang").and_then(|code| Language::from_locale(&code)),
            system: Language::first_known(preferred_locales()).unwrap_or_default(),
        };
        let files = database::open().await;
        let mut app = App::new(Home::new(files.clone()), Platform::Browser, languages, None);
        if let Some(game) = parameter("play") {
            let seed = parameter("seed").and_then(|seed| seed.parse().ok());
            let setup = Setup::new(seed.unwrap_or_else(fresh_seed), Difficulty::Normal);
            app.handle(Intent::Begin(Origin::built_in(&game), setup));
        }
        let shared = Rc::new(Shared { app: app.into(), context: RefCell::default() });
        let watcher = Rc::clone(&shared);
        let repaint = move || watcher.context.borrow().request_repaint();
        wasm_bindgen_futures::spawn_local(database::keep_synchronized(files.clone(), repaint));
        Self { shared, files, runner }
    }

    /// Draws on a canvas, and takes its keys and clicks.
    pub async fn show(&self, canvas: HtmlCanvasElement) -> Result<(), JsValue> {
        let shared = Rc::clone(&self.shared);
        let create: AppCreator<'_> = Box::new(|creation| {
            shared.context.replace(creation.egui_ctx.clone());
            Ok(Box::new(Page { shared, window: Window::new(&creation.egui_ctx) }))
        });
        self.runner.start(canvas, WebOptions::default(), create).await
    }

    /// Stops drawing and taking input, and gives the words that tell the player why.
    pub fn hide(&self) -> String {
        self.runner.destroy();
        say!(self.shared.app.borrow().words(), "window-graphics-lost")
    }

    /// Whether closing the page would lose nothing.
    #[wasm_bindgen(js_name = isStored)]
    pub fn is_stored(&self) -> bool {
        self.files.is_stored()
    }
}

struct Page {
    shared: Rc<Shared>,
    window: Window,
}

impl eframe::App for Page {
    /// A browser reports a key's text before the key, and a desktop after it. In a text field the
    /// text comes from a hidden input element, after the key.
    fn raw_input_hook(&mut self, context: &Context, input: &mut RawInput) {
        if context.text_edit_focused() {
            return;
        }
        let is_one_press = |first: &Event, second: &Event| {
            matches!((first, second), (Event::Text(_), Event::Key { pressed: true, .. }))
        };
        for press in input.events.chunk_by_mut(is_one_press) {
            press.reverse();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        Window::fit(ui.ctx());
        let mut app = self.shared.app.borrow_mut();
        for request in self.window.show(ui, &mut app) {
            match request {
                Request::Export { name, bytes } => download_file(&name, &bytes),
                Request::Import => {
                    let shared = Rc::clone(&self.shared);
                    pick_file(Closure::once_into_js(move |name: String, bytes: Vec<u8>| {
                        shared.app.borrow_mut().import(&name, &bytes);
                        shared.context.borrow().request_repaint();
                    }));
                }
                Request::Quit | Request::DropTypedAhead => {}
            }
        }
        announce(self.window.announcement(), app.words().language().code());
    }
}
