//! What every game has around its scene: the bar of commands, notices and the log.

use eframe::egui::{Pos2, Rect, Role, Sense, Vec2, vec2};
use undercroft_engine::Position;
use undercroft_ui::{Button, Command, GameScreen, Intent, Log, Prose, Relevance, Scene, Tone};

use crate::art::{fonts, tinted};
use crate::canvas::{Block, Canvas, Cut, Push};
use crate::motion::Motion;
use crate::{army, campaign, puzzle, rogue};

const BAR: f32 = 48.0;
const MESSAGE_GAP: f32 = 2.0;
/// These lead to all the other commands, so they always have a place, from the right.
const EVER_PRESENT: [Command; 3] = [Command::BACK, Command::HELP, Command::CONFIRM];

/// How the player is looking at the game, which is no part of it.
#[derive(Default)]
pub(crate) struct Viewpoint {
    /// The cell that the game was last told that the pointer is on.
    pub hovered: Option<Position>,
    /// Steps of zoom from the usual size.
    pub zoom: f32,
}

/// What a scene is drawn with, besides its view model.
pub(crate) struct Stage<'a> {
    pub canvas: &'a Canvas<'a>,
    pub motion: &'a Motion,
    pub log: &'a Log,
}

pub(crate) fn draw(
    canvas: &Canvas<'_>,
    mut area: Rect,
    game: &GameScreen<'_>,
    alert: Option<&str>,
    motion: &Motion,
    viewpoint: &mut Viewpoint,
) {
    let bar = area.cut_bottom(BAR);
    if let Some(alert) = alert {
        let block =
            canvas.block(&[Prose::new(alert, Tone::Strong)], area.width() - 28.0, fonts::BODY);
        let strip = area.cut_top(block.size.y + 12.0);
        canvas.painter.rect_filled(
            strip,
            0,
            tinted(canvas.palette.panel, canvas.tone(Tone::Bad), 0.45),
        );
        block.draw(canvas, strip.min + vec2(14.0, 6.0));
    }
    Stage { canvas, motion, log: game.log }.scene(area, &game.scene, viewpoint);
    if let Some(banner) = &game.banner {
        let size = vec2(canvas.width_of(banner, fonts::display(17.0)) + 44.0, 36.0);
        let card = Rect::from_center_size(area.center_top() + vec2(0.0, 100.0), size);
        canvas.card(card);
        canvas.centred(card, banner, fonts::display(17.0), Tone::Accent);
    }
    command_bar(canvas, bar, &game.buttons);
}

impl Stage<'_> {
    fn scene(&self, mut area: Rect, scene: &Scene<'_>, viewpoint: &mut Viewpoint) {
        match scene {
            Scene::Rogue(scene) => rogue::draw(self, area, scene, viewpoint),
            Scene::Puzzle(scene) => puzzle::draw(self, area, scene, viewpoint),
            Scene::Army(scene) => army::draw(self, area, scene),
            Scene::Campaign(scene) => {
                let strip = area.cut_top(campaign::HEIGHT);
                self.scene(area, &scene.inner, viewpoint);
                campaign::draw(self.canvas, strip, &scene.strip);
            }
        }
    }

    /// Lays out the latest messages that fit a room, oldest first. Those of the last action may be
    /// taller than it by `overflow`.
    pub fn messages(&self, room: Vec2, overflow: f32) -> Messages {
        let mut messages = Messages { blocks: Vec::new(), size: Vec2::ZERO };
        for (message, is_fresh) in self.log.newest_first() {
            let block = self.canvas.block(&[message], room.x, fonts::BODY);
            let height = messages.size.y + block.size.y + MESSAGE_GAP;
            if height > room.y + if is_fresh { overflow } else { 0.0 }
                && !messages.blocks.is_empty()
            {
                break;
            }
            messages.size = vec2(messages.size.x.max(block.size.x), height);
            messages.blocks.insert(0, (block, is_fresh));
        }
        messages
    }

    /// The messages in a panel, which a click opens in full.
    pub fn message_panel(&self, mut area: Rect, overflow: f32) {
        let canvas = self.canvas;
        let name = canvas.words.label("command", Command::LOG.name);
        canvas.clickable(area, &name, || Intent::Command(Command::LOG));
        canvas.inert().heading(area.cut_top(22.0), &name);
        let messages = self.messages(area.size(), overflow);
        if messages.size.y > area.height() {
            area.min.y = area.bottom() - messages.size.y;
            canvas.card(area.expand(6.0));
        }
        messages.draw(canvas, area.min);
    }
}

/// Messages that are laid out, each with whether it came from the last action.
pub(crate) struct Messages {
    blocks: Vec<(Block, bool)>,
    pub size: Vec2,
}

impl Messages {
    pub fn draw(&self, canvas: &Canvas<'_>, mut corner: Pos2) {
        for (block, is_fresh) in &self.blocks {
            block.draw(&canvas.faded(if *is_fresh { 1.0 } else { 0.6 }), corner);
            corner.y += block.size.y + MESSAGE_GAP;
        }
    }
}

/// A row of buttons from the left of a rectangle, as many as fit.
pub(crate) fn button_row<'a>(
    canvas: &Canvas<'_>,
    mut row: Rect,
    buttons: impl IntoIterator<Item = &'a Button>,
    first_is_chief: bool,
) {
    for (place, button) in buttons.into_iter().enumerate() {
        let push = Push { is_chief: first_is_chief && place == 0, ..push_for(button) };
        let width = canvas.push_width(push);
        if width > row.width() {
            break;
        }
        let opacity = if button.relevance == Relevance::Unavailable { 0.45 } else { 1.0 };
        canvas.faded(opacity).push(row.cut_left(width), push, || Intent::Command(button.command));
        row.cut_left(6.0);
    }
}

fn push_for(button: &Button) -> Push<'_> {
    Push { label: &button.label, key: &button.key, is_chief: false }
}

fn command_bar(canvas: &Canvas<'_>, bar: Rect, buttons: &[Button]) {
    canvas.panel(bar);
    canvas.widget(
        bar,
        Role::Toolbar,
        &canvas.words.label("command", Command::CONFIRM.name),
        Sense::hover(),
    );
    let mut row = bar.shrink2(vec2(10.0, 8.0));
    for command in EVER_PRESENT {
        if let Some(button) = buttons.iter().find(|button| button.command == command) {
            let push = push_for(button);
            canvas.push(row.cut_right(canvas.push_width(push)), push, || Intent::Command(command));
            row.cut_right(6.0);
        }
    }
    let matters = |button: &&Button| {
        button.relevance == Relevance::Now && !EVER_PRESENT.contains(&button.command)
    };
    button_row(canvas, row, buttons.iter().filter(matters), true);
}
