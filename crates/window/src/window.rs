//! One frame: keys in, the screen drawn, clicks in.

use std::time::Duration;

use eframe::egui::{Context, Pos2, Rect, Ui, Vec2, vec2};
use undercroft_ui::{App, ClickFilter, Intent, Request, Screen, say};

use crate::art::fonts;
use crate::canvas::{Canvas, Easel};
use crate::game::{self, Viewpoint};
use crate::keys::{Press, pasted};
use crate::motion::Metronome;
use crate::{alert, dialog, speech, title};

/// The room that every screen is laid out to fit in. A smaller window is scaled down to it.
const LEAST_ROOM: Vec2 = vec2(1024.0, 640.0);
/// A window with more room than this is scaled up.
const AMPLE_ROOM: Vec2 = vec2(1400.0, 860.0);
const LEAST_SCALE: f32 = 0.35;
/// How far the pointer may slip between two clicks on one spot.
const SLIP: f32 = 10.0;

/// Draws an [`App`], and hands it the keys and clicks.
pub struct Window {
    easel: Easel,
    metronome: Metronome,
    viewpoint: Viewpoint,
    click_filter: ClickFilter,
    last_click: Option<Pos2>,
    /// Whether danger appeared in the last frame, so that this frame's keys and clicks were blind.
    is_alarmed: bool,
    /// Whether the key that was down when danger appeared is down still.
    is_key_stale: bool,
    announcement: String,
}

impl Window {
    /// Prepares a context with the game's fonts.
    pub fn new(context: &Context) -> Self {
        context.set_fonts(fonts::definitions());
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // Widgets are known by their places, and two labels may share one.
            options.warn_on_id_clash = false;
        });
        Self {
            easel: Easel::default(),
            metronome: Metronome::default(),
            viewpoint: Viewpoint::default(),
            click_filter: ClickFilter::default(),
            last_click: None,
            is_alarmed: false,
            is_key_stale: false,
            announcement: String::new(),
        }
    }

    /// Runs one frame. Returns what the app asks of the driver: to quit, export or import.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Vec<Request> {
        let mut requests = Vec::new();
        // Nothing is played unseen.
        let is_blind = std::mem::take(&mut self.is_alarmed) || !has_room(ui.ctx());
        for press in ui.input(|input| Press::all_in(&input.events)) {
            self.is_key_stale &= press.is_repeat || is_blind || self.is_alarmed;
            let is_heard = !(is_blind || self.is_alarmed || self.is_key_stale);
            if let Some(key) = press.key(app.is_typing()).filter(|_| is_heard) {
                app.handle(Intent::Key(key));
                self.note_request(app, &mut requests);
            }
        }
        if let Some(text) = ui.input(|input| pasted(&input.events)) {
            app.handle(Intent::Paste(text));
        }
        self.draw(ui, &app.screen());

        let mut clicks = self.easel.intents.take();
        if is_blind || self.is_alarmed {
            clicks.retain(|intent| matches!(intent, Intent::Hover(_)));
        }
        if !clicks.is_empty() || self.is_alarmed {
            ui.ctx().request_repaint();
        }
        self.drop_slip(ui, app, &mut clicks);
        for intent in clicks {
            app.handle(intent);
            self.note_request(app, &mut requests);
        }
        if let Some(wait) = app.wake_in() {
            ui.ctx().request_repaint_after(wait);
            app.tick();
        }
        requests
    }

    /// What a screen reader should say of the last frame: the dialog, or the latest messages.
    pub fn announcement(&self) -> &str {
        &self.announcement
    }

    /// Scales everything to suit the window's size. The display's own density comes on top.
    pub(crate) fn fit(context: &Context) {
        let size = context.content_rect().size() * context.zoom_factor();
        let (down, up) = ((size / LEAST_ROOM).min_elem(), (size / AMPLE_ROOM).min_elem());
        // In steps, so that dragging an edge does not redraw every glyph in every frame.
        let scale = ((down.min(1.0).max(up) * 20.0 + 0.02).floor() / 20.0).max(LEAST_SCALE);
        if scale != context.zoom_factor() {
            context.set_zoom_factor(scale);
        }
    }

    /// Keeps only the pointer's moves among a frame's intents, if its click is a slip.
    fn drop_slip(&mut self, ui: &Ui, app: &App, intents: &mut Vec<Intent>) {
        let clicked =
            ui.input(|it| it.pointer.interact_pos().filter(|_| it.pointer.primary_clicked()));
        let Some(point) = clicked else { return };
        let last = self.last_click.replace(point);
        let has_moved = last.is_none_or(|last| last.distance(point) > SLIP);
        let is_move = |intent: &Intent| matches!(intent, Intent::Hover(_) | Intent::Highlight(_));
        let intent = intents.iter().rfind(|intent| !is_move(intent));
        if !self.click_filter.accepts(&app.screen(), intent, has_moved, now(ui)) {
            intents.retain(is_move);
            ui.ctx().request_repaint();
        }
    }

    fn note_request(&mut self, app: &mut App, requests: &mut Vec<Request>) {
        match app.take_request() {
            Some(Request::DropTypedAhead) => (self.is_alarmed, self.is_key_stale) = (true, true),
            request => requests.extend(request),
        }
    }

    fn draw(&mut self, ui: &Ui, screen: &Screen<'_>) {
        self.click_filter.observe(screen, now(ui));
        self.easel.pictures.get_mut().trim();
        let (canvas, window) = (Canvas::new(ui, &self.easel, screen), ui.ctx().content_rect());
        canvas.painter.rect_filled(window, 0, canvas.palette.void);
        if !has_room(ui.ctx()) {
            self.announcement = say!(screen.words, "window-too-small");
            let notice = [self.announcement.clone().into()];
            return canvas.prose(&mut window.clone(), &notice, fonts::BODY / LEAST_SCALE);
        }

        let beat = screen.game.as_ref().map(|game| game.beat);
        let motion = self.metronome.motion(ui.ctx(), beat, screen.settings.animations);
        let (menu, on_top) =
            if screen.is_main_menu { (screen.dialog, None) } else { (None, screen.dialog) };
        let beneath = if on_top.is_some() { canvas.inert() } else { canvas.clone() };
        let mut area = window;
        if let Some(alert) = &screen.alert {
            alert::draw(&beneath, &mut area, alert);
        }
        let beneath = beneath.clipped(area);
        match &screen.game {
            Some(game) => game::draw(&beneath, area, game, &motion, &self.viewpoint),
            None => title::draw(&beneath, area, menu),
        }
        if let Some(on_top) = on_top {
            dialog::draw(&canvas, window, on_top);
        }
        if let Some((wait, point)) = self.click_filter.blocked_for(now(ui)).zip(self.last_click) {
            let notice = say!(screen.words, "clicks-blocked");
            canvas.tip(Rect::from_pos(point + vec2(8.0, 14.0)), "", &[notice.into()]);
            ui.ctx().request_repaint_after(wait);
        }
        canvas.show_tip(window);
        self.announcement = speech::announcement(screen);
        canvas.announce(Rect::from_min_size(window.min, Vec2::splat(1.0)), &self.announcement);
    }
}

fn now(ui: &Ui) -> Duration {
    Duration::from_secs_f64(ui.input(|input| input.time))
}

fn has_room(context: &Context) -> bool {
    (context.content_rect().size() / LEAST_ROOM).min_elem() >= 0.9
}
