//! The driver for a browser. The page's side of it is in `web/page`.

mod storage;

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{Context, Event, RawInput, Ui};
use undercroft_engine::{Difficulty, Language, Setup};
use undercroft_store::Home;
use undercroft_ui::{App, Intent, Languages, Origin, Platform, Request, fresh_seed};
use wasm_bindgen::prelude::*;

use crate::Window;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// A parameter of the page's address.
    fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = systemLocale)]
    fn system_locale() -> String;
    fn announce(text: &str, language: &str);
    #[wasm_bindgen(js_name = giveFile)]
    fn give_file(name: &str, bytes: &[u8]);
    /// Calls back with a name and bytes, unless the player picks nothing.
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file(receive: JsValue);
    #[wasm_bindgen(js_name = warnBeforeLeaving)]
    fn warn_before_leaving(warns: bool);
}

/// Runs the game on a canvas.
#[wasm_bindgen]
pub async fn start(canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
    let languages = Languages {
        asked: parameter("lang").and_then(|code| Language::from_locale(&code)),
        system: Language::from_locale(&system_locale()).unwrap_or_default(),
    };
    let mut app = App::new(Home::new(storage::Browser), Platform::Browser, languages, None);
    if let Some(game) = parameter("play") {
        let seed = parameter("seed").and_then(|seed| seed.parse().ok()).unwrap_or_else(fresh_seed);
        app.handle(Intent::Begin(Origin::built_in(&game), Setup::new(seed, Difficulty::Normal)));
    }
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        Ok(Box::new(Page { app: Rc::new(app.into()), window: Window::new(&creation.egui_ctx) }))
    });
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await
}

struct Page {
    /// Shared with the callback that imports a file, which runs between frames.
    app: Rc<RefCell<App>>,
    window: Window,
}

impl eframe::App for Page {
    /// A browser reports a key's text before the key, and a desktop after it.
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let is_one_press = |first: &Event, second: &Event| {
            matches!((first, second), (Event::Text(_), Event::Key { pressed: true, .. }))
        };
        input.events.chunk_by_mut(is_one_press).for_each(<[Event]>::reverse);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        Window::fit(ui.ctx());
        let mut app = self.app.borrow_mut();
        for request in self.window.show(ui, &mut app) {
            match request {
                Request::Export { name, bytes } => give_file(&name, &bytes),
                Request::Import => {
                    let (app, context) = (Rc::clone(&self.app), ui.ctx().clone());
                    ask_for_file(Closure::once_into_js(move |name: String, bytes: Vec<u8>| {
                        app.borrow_mut().import(&name, &bytes);
                        context.request_repaint();
                    }));
                }
                Request::Quit | Request::DropTypedAhead => {}
            }
        }
        announce(self.window.announcement(), app.words().language().code());
        warn_before_leaving(self.window.is_unsaved());
    }
}
