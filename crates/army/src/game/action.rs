//! What the player can ask for, and its line of play.

use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{Arguments, Line, Phrase, quoted};

use crate::{Counts, Kind};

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
    pub(super) fn read(line: &Line) -> Result<Self, Phrase> {
        match line.verb() {
            "element" => {
                let mut words = line.arguments("element NAME");
                let element = Id::new(words.word()?);
                words.end(Self::Element { element })
            }
            "recruit" => {
                let mut words = line.arguments("recruit NAME archer=3 giant=2");
                Ok(Self::Recruit { name: words.word()?.to_owned(), units: read_counts(&words)? })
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
            Self::Potion => "potion".into(),
            Self::Lightning => "lightning".into(),
            Self::Attack => "attack".into(),
            Self::Undo => "undo".into(),
        }
    }
}

/// Reads `archer=3 giant=2`, with or without spaces round each sign.
fn read_counts(words: &Arguments<'_>) -> Result<Counts, Phrase> {
    let spaced = words.clone().collect::<Vec<_>>().join(" ").replace('=', " = ");
    let parts: Vec<_> = spaced.split_whitespace().collect();
    let platoon = |parts: &[&str]| {
        let &[kind, "=", count] = parts else { return Err(words.misused()) };
        let id = Id::new(kind);
        let known = Kind::ALL.into_iter().find(|kind| kind.word() == id.as_str());
        let kind =
            known.ok_or_else(|| id.unknown("unit", &Kind::ALL.map(|kind| Id::new(kind.word()))))?;
        Ok((kind, words.parse_number(count)?))
    };
    parts.chunks(3).map(platoon).collect()
}
