//! One frame: keys in, the screen drawn, clicks in.

use std::time::Duration;

use eframe::egui::{Context, Pos2, Rect, Ui, Vec2, vec2};
use undercroft_ui::army::Field;
use undercroft_ui::{App, ClickFilter, Intent, Request, Scene, Screen, say};

use crate::art::fonts;
use crate::canvas::{AnimationClock, Canvas, Resources};
use crate::keys::{KeyInput, KeyQueue};
use crate::{alert, dialog, game, screen_reader, title};

/// The size that every screen is laid out to fit in. A smaller window is scaled down to it.
const MIN_SIZE: Vec2 = vec2(1024.0, 640.0);
/// A window larger than this is scaled up.
const MAX_UNSCALED_SIZE: Vec2 = vec2(1400.0, 860.0);
const MIN_SCALE: f32 = 0.35;
/// How far the pointer may move between two clicks on one spot.
const CLICK_TOLERANCE: f32 = 10.0;

/// Draws an [`App`], and hands it the keys and clicks.
#[derive(Default)]
pub struct Window {
    resources: Resources,
    clock: AnimationClock,
    keys: KeyQueue,
    click_filter: ClickFilter,
    last_click: Option<Pos2>,
    /// Whether danger appeared in the last frame, so that this frame's input was typed ahead.
    has_new_danger: bool,
    /// Whether the key that was down when danger appeared is down still.
    is_key_stale: bool,
    announcement: String,
    /// What the app has asked of the driver in this frame.
    requests: Vec<Request>,
}

impl Window {
    /// Prepares a context with the game's fonts.
    pub fn new(context: &Context) -> Self {
        context.set_fonts(fonts::definitions());
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // Widgets are known by their positions, and two labels may share one.
            options.warn_on_id_clash = false;
        });
        Self::default()
    }

    /// Runs one frame. Returns what the app asks of the driver: to quit, export or import.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Vec<Request> {
        // Input counts only if the player could see what it acts on.
        let is_unseen = std::mem::take(&mut self.has_new_danger) || !has_room(ui.ctx());
        let events = ui.input(|input| input.events.clone());
        self.handle_keys(ui, app, is_unseen);
        self.draw(ui, &app.screen());
        // egui looks for its shortcut to quit at the end of the frame.
        ui.input_mut(|input| input.events = events);

        let mut intents = self.resources.intents.take();
        if !intents.is_empty() || !self.keys.is_empty() || self.has_new_danger {
            ui.ctx().request_repaint();
        }
        if is_unseen || self.has_new_danger {
            intents.retain(|intent| matches!(intent, Intent::Hover(_)));
        }
        self.filter_click(ui, app, &mut intents);
        for intent in intents {
            self.handle(app, intent);
        }
        if let Some(wait) = app.wake_in() {
            ui.ctx().request_repaint_after(wait);
            app.tick();
        }
        std::mem::take(&mut self.requests)
    }

    /// What a screen reader should say of the last frame: the dialog, or the latest messages.
    pub fn announcement(&self) -> &str {
        &self.announcement
    }

    /// Scales everything to suit the window's size. The display's own density comes on top.
    pub(crate) fn fit(context: &Context) {
        let size = context.content_rect().size() * context.zoom_factor();
        let (down, up) = ((size / MIN_SIZE).min_elem(), (size / MAX_UNSCALED_SIZE).min_elem());
        // In steps, so that dragging an edge does not redraw every glyph in every frame.
        let scale = ((down.min(1.0).max(up) * 20.0 + 0.02).floor() / 20.0).max(MIN_SCALE);
        if scale != context.zoom_factor() {
            context.set_zoom_factor(scale);
        }
    }

    /// Hands the app the queued keys, until some are for a text field.
    fn handle_keys(&mut self, ui: &Ui, app: &mut App, is_unseen: bool) {
        self.keys.take_from(ui);
        while !self.keys.is_empty() {
            let is_dropped = is_unseen || self.has_new_danger;
            if !is_dropped && has_focused_text_field(app) && self.keys.forward_edits(ui) {
                return;
            }
            match self.keys.pop() {
                Some(KeyInput::Press(press)) => {
                    self.is_key_stale &= press.is_repeat || is_dropped;
                    if !is_dropped
                        && !self.is_key_stale
                        && let Some(key) = press.key(app.is_typing())
                    {
                        self.handle(app, Intent::Key(key));
                    }
                }
                Some(KeyInput::Paste(text)) => self.handle(app, Intent::Paste(text)),
                None => {}
            }
        }
    }

    /// Drops the intents that come from this frame's click, if the click filter refuses it.
    fn filter_click(&mut self, ui: &Ui, app: &App, intents: &mut Vec<Intent>) {
        let (is_clicked, point) =
            ui.input(|input| (input.pointer.primary_clicked(), input.pointer.interact_pos()));
        let (true, Some(point)) = (is_clicked, point) else { return };
        let last = self.last_click.replace(point);
        let has_moved = last.is_none_or(|last| last.distance(point) > CLICK_TOLERANCE);
        let is_click = |intent: &Intent| {
            !matches!(intent, Intent::Hover(_) | Intent::Highlight(_) | Intent::SetText(_))
        };
        let click = intents.iter().rfind(|intent| is_click(intent));
        if !self.click_filter.accepts(&app.screen(), click, has_moved, now(ui)) {
            intents.retain(|intent| !is_click(intent));
            ui.ctx().request_repaint();
        }
    }

    fn handle(&mut self, app: &mut App, intent: Intent) {
        app.handle(intent);
        match app.take_request() {
            Some(Request::DropTypedAhead) => {
                (self.has_new_danger, self.is_key_stale) = (true, true)
            }
            request => self.requests.extend(request),
        }
    }

    fn draw(&mut self, ui: &Ui, screen: &Screen<'_>) {
        self.click_filter.observe(screen, now(ui));
        self.resources.pictures.get_mut().trim();
        let action_count = screen.game.as_ref().map(|game| game.action_count);
        let elapsed = self.clock.elapsed(now(ui).as_secs_f64(), action_count);
        let elapsed = if screen.settings.animations { elapsed } else { f32::INFINITY };
        let canvas = Canvas::new(ui, &self.resources, screen, elapsed);
        let window = ui.ctx().content_rect();
        canvas.painter.rect_filled(window, 0, canvas.palette.background);
        if !has_room(ui.ctx()) {
            self.announcement = say!(screen.words, "window-too-small");
            let notice = [self.announcement.clone().into()];
            let font = fonts::text(fonts::BODY.size / MIN_SCALE);
            return canvas.paragraphs(&mut window.clone(), &notice, font);
        }

        let (menu, on_top) =
            if screen.is_main_menu { (screen.dialog, None) } else { (None, screen.dialog) };
        let beneath = if on_top.is_some() { canvas.inert() } else { canvas.clone() };
        let mut area = window;
        if let Some(alert) = &screen.alert {
            alert::draw(&beneath, &mut area, alert);
        }
        let beneath = beneath.clipped(area);
        match &screen.game {
            Some(game) => game::draw(&beneath, area, game),
            None => title::draw(&beneath, area, menu),
        }
        if let Some(on_top) = on_top {
            dialog::draw(&canvas, window, on_top);
        }
        if let Some((wait, point)) = self.click_filter.blocked_for(now(ui)).zip(self.last_click) {
            let notice = say!(screen.words, "clicks-blocked");
            canvas.tooltip(Rect::from_pos(point + vec2(8.0, 14.0)), "", &[notice.into()]);
            ui.ctx().request_repaint_after(wait);
        }
        canvas.show_tooltip(window);
        self.announcement = screen_reader::announcement(screen);
        canvas.announce(Rect::from_min_size(window.min, Vec2::splat(1.0)), &self.announcement);
    }
}

/// The army's form also takes typing in its counts, which are not text fields.
fn has_focused_text_field(app: &App) -> bool {
    fn is_naming(scene: &Scene<'_>) -> bool {
        match scene {
            Scene::Army(army) => army.form.as_ref().is_some_and(|form| form.focus == Field::Name),
            Scene::Campaign(campaign) => is_naming(&campaign.inner),
            Scene::Rogue(_) | Scene::Puzzle(_) => false,
        }
    }
    app.is_typing() && {
        let screen = app.screen();
        screen.dialog.is_some() || screen.game.is_some_and(|game| is_naming(&game.scene))
    }
}

fn now(ui: &Ui) -> Duration {
    Duration::from_secs_f64(ui.input(|input| input.time))
}

fn has_room(context: &Context) -> bool {
    (context.content_rect().size() / MIN_SIZE).min_elem() >= 0.9
}
