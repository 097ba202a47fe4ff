//! What the player can ask for, and its line of play.

use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{Arguments, Language, Line, Phrase, quoted};

use crate::{Army, Counts, Kind};

/// Something that the player asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Action {
    /// Chooses the element with this id.
    Element { element: Id },
    /// Buys units for this round's squad, which has this name.
    Recruit { name: String, units: Counts },
    /// Puts the named members under a new army of this name.
    Merge { name: String, members: Vec<String> },
    /// Dissolves the army, or sends home the squad, of this name.
    Disband { name: String },
    /// Disbands armies, where that is allowed, and merges so that the strongest stand deepest.
    Regroup,
    /// Regroups with the named members outermost, the last of them at the top. A save holds a
    /// `Regroup` as this, so that it does not depend on which members that would choose.
    Nest { outer: Vec<String> },
    /// Buys a potion.
    Potion,
    /// Buys lightning.
    Lightning,
    /// Ends the round.
    Attack,
    /// Takes back the last order of this round.
    Undo,
}

impl Action {
    pub(super) fn read(line: &Line, army: &Army) -> Result<Self, Phrase> {
        match line.verb() {
            "element" => {
                let mut words = line.arguments("element NAME");
                let element = Id::new(words.word()?);
                words.end(Self::Element { element })
            }
            "recruit" => {
                let mut words = line.arguments("recruit NAME archer=3 giant=2");
                let name = words.word()?.to_owned();
                Ok(Self::Recruit { name, units: read_counts(&words, army)? })
            }
            "merge" => {
                let mut words = line.arguments("merge NEW A B...");
                let name = words.word()?.to_owned();
                Ok(Self::Merge { name, members: words.map(str::to_owned).collect() })
            }
            "disband" => {
                let mut words = line.arguments("disband NAME");
                let name = words.word()?.to_owned();
                words.end(Self::Disband { name })
            }
            "regroup" => line.bare(Self::Regroup),
            "nest" => {
                Ok(Self::Nest { outer: line.arguments("nest A B...").map(str::to_owned).collect() })
            }
            "potion" => line.bare(Self::Potion),
            "lightning" => line.bare(Self::Lightning),
            "attack" => line.bare(Self::Attack),
            "undo" => line.bare(Self::Undo),
            _ => Err(line.unknown()),
        }
    }

    /// The line of play that asks for this.
    pub fn line(&self) -> String {
        match self {
            Self::Element { element } => format!("element {}", quoted(element.as_str())),
            Self::Recruit { name, units } => {
                let platoons =
                    units.present().map(|(kind, count)| format!(" {}={count}", kind.word()));
                format!("recruit {}{}", quoted(name), platoons.collect::<String>())
            }
            Self::Merge { name, members } => {
                let members: Vec<_> = members.iter().map(|member| quoted(member)).collect();
                format!("merge {} {}", quoted(name), members.join(" "))
            }
            Self::Disband { name } => format!("disband {}", quoted(name)),
            Self::Regroup => "regroup".into(),
            Self::Nest { outer } => {
                outer.iter().fold("nest".into(), |line: String, name| line + " " + &quoted(name))
            }
            Self::Potion => "potion".into(),
            Self::Lightning => "lightning".into(),
            Self::Attack => "attack".into(),
            Self::Undo => "undo".into(),
        }
    }
}

/// Reads `archer=3 eel witch=2`, with or without spaces round each sign.
fn read_counts(words: &Arguments<'_>, army: &Army) -> Result<Counts, Phrase> {
    let spaced = words.clone().collect::<Vec<_>>().join(" ").replace('=', " = ");
    let parts: Vec<_> = spaced.split_whitespace().collect();
    let (mut rest, mut units) = (&parts[..], Counts::default());
    while !rest.is_empty() {
        let (name, after) = rest.split_at(rest.iter().take_while(|&&part| part != "=").count());
        let ([_, ..], ["=", count, others @ ..]) = (name, after) else {
            return Err(words.misused());
        };
        let id = Id::new(&name.join(" "));
        let Some(kind) = kind_by_name(&id, army) else {
            let unknown = id.unknown("unit", &Kind::ALL.map(|kind| Id::new(kind.word())));
            return Err(if name.len() == 1 { unknown } else { words.misused() });
        };
        (rest, units) = (others, units.with(kind, words.parse_number(count)?));
    }
    Ok(units)
}

/// The kind with this word, or else the only one whose unit has this name in some language.
fn kind_by_name(id: &Id, army: &Army) -> Option<Kind> {
    if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.word() == id.as_str()) {
        return Some(kind);
    }
    // Any element's names are read until one is chosen, so that the refusal asks for that choice.
    let games: Vec<_> = army.after_each_element().collect();
    let mut named = Kind::ALL.into_iter().filter(|&kind| {
        let mut names = games.iter().filter_map(|game| game.unit(kind)).map(|unit| &unit.name);
        names.any(|name| Language::ALL.iter().any(|&language| Id::new(name.get(language)) == *id))
    });
    let kind = named.next()?;
    named.next().is_none().then_some(kind)
}
