//! Drops the clicks that the player cannot have meant: the second of a double click, and those
//! that were aimed at something that is no longer under the pointer.

use std::time::Duration;

use undercroft_engine::Position;

use crate::app::REPLAY_COMMANDS;
use crate::army::Gesture::{ChooseElement, Fewer, More, ShowElement};
use crate::puzzle::AIM;
use crate::{Command, Intent, MenuAction, Scene, Screen, Tone, rogue};

/// A click that comes sooner than this after another, or after a sudden change of screen, was on
/// its way before the player could see the result.
pub const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// Clicks on one spot that are less than this apart are one run of steady clicking.
const STEADY_CLICKING: Duration = DOUBLE_CLICK.saturating_mul(2);

/// Decides which clicks reach the [`App`](crate::App). Times are counted from any fixed moment.
#[derive(Debug, Default)]
pub struct ClickFilter {
    /// The screen last drawn, with its game's turn.
    shown: Option<(ScreenId, Option<u64>)>,
    /// When a turn last opened or closed a dialog, or led to another of the campaign's games.
    changed_at: Option<Duration>,
    run: Option<ClickRun>,
}

/// Steady clicking on one spot.
#[derive(Debug)]
struct ClickRun {
    /// What the run is aimed at, unless it began before that could be seen.
    target: Option<Target>,
    accepted_at: Duration,
    clicked_at: Duration,
    is_blocked: bool,
}

impl ClickFilter {
    /// Takes note of a screen that is being drawn.
    pub fn observe(&mut self, screen: &Screen<'_>, now: Duration) {
        let (id, action_count) =
            (ScreenId::of(screen), screen.game.as_ref().map(|game| game.action_count));
        if let Some((old_id, Some(old_count))) = &self.shown
            && *old_id != id
            && action_count.is_some_and(|action_count| action_count != *old_count)
        {
            self.changed_at = Some(now);
        }
        self.shown = Some((id, action_count));
    }

    /// Whether a click on a screen is to be acted on. `has_moved` says that the pointer has left the
    /// spot of the click before. A click on nothing has no intent, but is part of steady clicking.
    pub fn accepts(
        &mut self,
        screen: &Screen<'_>,
        intent: Option<&Intent>,
        has_moved: bool,
        now: Duration,
    ) -> bool {
        let target = Target::of(screen, intent);
        let is_too_soon = self.changed_at.is_some_and(|time| now < time + DOUBLE_CLICK);
        let goes_on = |run: &&mut ClickRun| !has_moved && now < run.clicked_at + STEADY_CLICKING;
        let Some(run) = self.run.as_mut().filter(goes_on) else {
            let target = (!is_too_soon).then_some(target);
            self.run =
                Some(ClickRun { target, accepted_at: now, clicked_at: now, is_blocked: false });
            return !is_too_soon;
        };
        let delay = run.target.as_ref().and_then(|aimed_at| target.delay_after(aimed_at));
        let is_due = |delay| now >= run.accepted_at + delay;
        let is_accepted = delay.is_some_and(is_due);
        run.is_blocked = delay.is_none() && is_due(DOUBLE_CLICK);
        run.clicked_at = now;
        if is_accepted {
            (run.target, run.accepted_at) = (Some(target), now);
        }
        is_accepted
    }

    /// For how much longer to tell the player that steady clicks are being dropped, if they are.
    pub fn blocked_for(&self, now: Duration) -> Option<Duration> {
        let run = self.run.as_ref().filter(|run| run.is_blocked)?;
        (run.clicked_at + STEADY_CLICKING).checked_sub(now)
    }
}

/// What tells one screen from another.
#[derive(Debug, PartialEq)]
struct ScreenId {
    dialog_title: Option<String>,
    bar: Vec<Command>,
}

impl ScreenId {
    fn of(screen: &Screen<'_>) -> Self {
        let buttons = screen.game.iter().flat_map(|game| game.bar.buttons());
        Self {
            dialog_title: screen.dialog.map(|dialog| dialog.title.clone()),
            bar: buttons.map(|button| button.command).collect(),
        }
    }
}

/// What a click lands on.
#[derive(Debug)]
struct Target {
    screen: ScreenId,
    control: Control,
    danger: usize,
}

#[derive(Debug, PartialEq)]
enum Control {
    Nothing,
    /// A value of a dialog that clicks step through, by its index among the choices.
    Value(usize),
    /// A choice that opens a menu, or begins a game while none is open.
    Link,
    /// An element of the army, which one click may show and the next choose.
    Element(usize),
    /// Any cell to walk to. The map follows the hero, so one spot is a new cell after each walk.
    Ground,
    Enemy(Position),
    /// The hero, with the floor's title and what lies underfoot, which decide what a click does.
    Hero(String, Option<String>),
    Other(Intent),
}

impl Target {
    fn of(screen: &Screen<'_>, intent: Option<&Intent>) -> Self {
        let control = intent.map_or(Control::Nothing, |intent| Control::of(screen, intent));
        let danger = dungeon(screen).map_or(0, danger_signs);
        Self { screen: ScreenId::of(screen), control, danger }
    }

    /// How long after a click on `earlier` one on this counts, if it does without a pause.
    fn delay_after(&self, earlier: &Self) -> Option<Duration> {
        match (&earlier.control, &self.control) {
            // The value may be the language, which renames the dialog.
            (Control::Value(old), Control::Value(new)) if old == new => Some(Duration::ZERO),
            (Control::Link, Control::Link) => Some(DOUBLE_CLICK),
            _ if self.danger > earlier.danger => None,
            (old, new) if old == new && self.screen == earlier.screen => new.repeat_delay(),
            _ => None,
        }
    }
}

impl Control {
    fn of(screen: &Screen<'_>, intent: &Intent) -> Self {
        let choices = screen.dialog.map_or(&[][..], |dialog| &dialog.choices);
        let intent = match *intent {
            Intent::Choose(index) => choices.get(index).map_or(intent, |choice| &choice.intent),
            _ => intent,
        };
        let value = choices.iter().position(|choice| {
            choice.previous.as_ref().is_some_and(|back| [back, &choice.intent].contains(&intent))
        });
        match (intent, value, dungeon(screen)) {
            (_, Some(index), _) => Self::Value(index),
            (Intent::Go(MenuAction::Open(_)), ..) => Self::Link,
            (Intent::Begin(..), ..) if screen.game.is_none() => Self::Link,
            (&Intent::Click(cell), _, Some(scene)) => Self::at_cell(scene, cell),
            (Intent::Army(ShowElement(index) | ChooseElement(index)), ..) => Self::Element(*index),
            _ => Self::Other(intent.clone()),
        }
    }

    fn at_cell(scene: &rogue::Scene<'_>, cell: Position) -> Self {
        if scene.hero.position == cell {
            let underfoot = scene.underfoot.as_ref().map(|thing| thing.title.clone());
            Self::Hero(scene.title.clone(), underfoot)
        } else if scene.enemies.iter().any(|enemy| enemy.position == cell) {
            Self::Enemy(cell)
        } else {
            Self::Ground
        }
    }

    /// How long after a click on this control the next one counts, if it does without a pause.
    fn repeat_delay(&self) -> Option<Duration> {
        match self {
            // The next potion slides into the place of the one that was drunk.
            Self::Other(Intent::Rogue(rogue::Gesture::Drink(_))) => None,
            Self::Other(intent) if is_harmless_step(intent) => Some(Duration::ZERO),
            Self::Element(_) => Some(Duration::ZERO),
            _ => Some(DOUBLE_CLICK),
        }
    }
}

/// The rogue's scene, whether alone or within the campaign.
fn dungeon<'a>(screen: &'a Screen<'_>) -> Option<&'a rogue::Scene<'a>> {
    let scene = match &screen.game.as_ref()?.scene {
        Scene::Campaign(campaign) => &campaign.inner,
        scene => scene,
    };
    if let Scene::Rogue(scene) = scene { Some(scene) } else { None }
}

/// Counts the enemies in sight, their heavy blows, and low health. One more stops steady clicking,
/// as it drops the keys typed ahead.
fn danger_signs(scene: &rogue::Scene<'_>) -> usize {
    let heavy_blows = scene.enemies.iter().filter(|enemy| enemy.aim.is_some()).count();
    scene.enemies.len() + heavy_blows + usize::from(scene.hero.health_tone == Tone::Bad)
}

/// Whether an intent is one of many small steps, of which one too many loses nothing.
fn is_harmless_step(intent: &Intent) -> bool {
    match intent {
        Intent::Command(Command::UNDO | Command::LEFT | Command::RIGHT | AIM) => true,
        Intent::Command(command) => REPLAY_COMMANDS.contains(command),
        Intent::Army(More(_) | Fewer(_)) | Intent::Scroll(_) => true,
        _ => false,
    }
}
