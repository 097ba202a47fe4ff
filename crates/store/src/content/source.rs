//! Content as it was written.

use std::any::Any;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use schemars::schema_for;
use serde_json::Map;
use undercroft_engine::content::{Content, Id, nearest};
use undercroft_engine::{Game, phrase, quoted};

use super::diagnostic::{ContentError, Diagnostic};
use super::document::Document;
use super::reading::files::Address;
use super::reading::resolve::{Kind, other_game};
use super::reading::size::Size;
use super::reading::tree::{Node, Origin};
use super::write::toml_text;
use crate::saves::is_save;

type Draft<G> = <<G as Game>::Content as Content>::Draft;

/// Content with all its files read and merged, but not yet checked. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Source(Arc<Inner>);

#[derive(Debug, Default)]
struct Inner {
    kind: Kind,
    document: Document,
    is_from_save: bool,
    json: OnceLock<String>,
    playable: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl Source {
    /// Reads a content file and the files that it names.
    pub fn open(path: &Path) -> Result<Self, ContentError> {
        Self::resolve(&Address::Disk(path.into()))
    }

    /// Reads built-in content: a game by its name, or a file by a path such as `army/army.toml`.
    /// Each is read once, and then shared.
    pub fn built_in(name: &str) -> Result<Self, ContentError> {
        static CACHE: Mutex<BTreeMap<String, Source>> = Mutex::new(BTreeMap::new());
        let address = Address::of_game(name).unwrap_or_else(|| Address::BuiltIn(name.into()));
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match cache.entry(address.name()) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(Self::resolve(&address)?).clone(),
        })
    }

    /// Content that a program has made.
    pub fn from_draft<G: Game>(draft: &Draft<G>) -> Self {
        // A draft that JSON cannot hold becomes a null, which `playable` then reports.
        let json = serde_json::to_value(draft).unwrap_or_default();
        let (label, tree) = (G::KIND.into(), Node::from_json(json));
        let document = Document { label, tree, ..Document::default() };
        Self::new((Origin::default(), Id::new(G::KIND)), document, false)
    }

    /// The content that [`Source::json`] wrote into a save. Diagnostics call it `label`.
    pub(crate) fn from_save(
        kind: &str,
        label: String,
        json: &str,
        pictures: BTreeMap<String, String>,
    ) -> Option<Self> {
        let mut document = Document { label, ..Document::default() };
        document.inputs.pictures = pictures;
        match Size::default().add_json(json) {
            Ok(()) => document.tree = Node::from_json(serde_json::from_str(json).ok()?),
            Err(problem) => document.inputs.errors.push((Origin::default(), problem)),
        }
        Some(Self::new((Origin::default(), Id::new(kind)), document, true))
    }

    fn new(kind: Kind, document: Document, is_from_save: bool) -> Self {
        Self(Arc::new(Inner { kind, document, is_from_save, ..Inner::default() }))
    }

    fn resolve(address: &Address) -> Result<Self, ContentError> {
        let refuse = |problem| ContentError {
            diagnostics: vec![Diagnostic { file: address.name(), spot: None, problem, repeats: 0 }],
        };
        let file = address.read().map_err(refuse)?;
        if is_save(&file.text) {
            return Err(refuse(phrase!("fault-is-a-save", typed = &*quoted(&address.name()))));
        }
        let mut document = Document::default();
        match document.inputs.resolve(address, file) {
            Ok((tree, kind)) => Ok(Self::new(kind, Document { tree, ..document }, false)),
            Err(error) => Err(document.report([&document.inputs.errors[..], &[error]].concat())),
        }
    }

    /// The value of its `game` key, in lower case.
    pub fn kind(&self) -> &str {
        self.0.kind.1.as_str()
    }

    /// The author's own pictures: each name, in the form of an id, with its SVG text.
    pub fn pictures(&self) -> &BTreeMap<String, String> {
        &self.0.document.inputs.pictures
    }

    /// The error for content whose `game` is none of the `known` ones.
    pub fn unknown_game(&self, known: &[&str]) -> ContentError {
        let (origin, kind) = &self.0.kind;
        let problem = match nearest(kind.as_str(), known.iter().copied()) {
            Some(near) => phrase!("unknown-id-near", kind = "game", id = kind, nearest = near),
            None => phrase!("fault-unknown-word", word = kind, known = known.join(", ")),
        };
        self.0.document.report([(*origin, problem)])
    }

    /// The checked content, or every issue in it. The work is done once.
    pub fn playable<G: Game>(&self) -> Result<Arc<G::Content>, ContentError> {
        if let Some(content) = self.0.playable.get().and_then(|any| any.clone().downcast().ok()) {
            return Ok(content);
        }
        let content = Arc::new(self.document_of(G::KIND)?.read(|draft: Draft<G>| {
            let content = G::Content::check(&draft)?;
            if self.0.is_from_save { Ok(content) } else { content.excessive_costs().or(content) }
        })?);
        self.0.playable.get_or_init(|| content.clone());
        Ok(content)
    }

    /// As [`Source::playable`], but also looks for the issues that are slow to find or that do not
    /// stop play.
    pub fn audit<G: Game>(&self) -> Result<Arc<G::Content>, ContentError> {
        let content = self.playable::<G>()?;
        self.0.document.audit(content.audit(), &schema_for!(Draft<G>))?;
        Ok(content)
    }

    /// What the content allows, but its author most likely did not mean. Content that cannot be
    /// played has only issues.
    pub fn warnings<G: Game>(&self) -> Vec<Diagnostic> {
        let warnings = self.playable::<G>().map(|content| content.warnings());
        self.0.document.report_warnings(warnings.unwrap_or_default())
    }

    /// The draft, for a generator to start from. The game has not checked it.
    pub fn draft<G: Game>(&self) -> Result<Draft<G>, ContentError> {
        self.document_of(G::KIND)?.read(Ok)
    }

    /// The document, unless it is for another game.
    fn document_of(&self, game: &str) -> Result<&Document, ContentError> {
        let Inner { kind: (origin, kind), document, .. } = &*self.0;
        if kind.as_str() != game {
            return Err(document.report([(*origin, other_game(kind, game))]));
        }
        Ok(document)
    }

    /// The content as the text of one file, without its pictures.
    pub fn to_toml(&self) -> String {
        let mut file = Map::from_iter([("game".into(), self.kind().into())]);
        file.extend(serde_json::from_str::<Map<_, _>>(self.json()).unwrap_or_default());
        toml_text(&file.into())
    }

    /// The content as one JSON value that names no files.
    pub(crate) fn json(&self) -> &str {
        self.0.json.get_or_init(|| crate::frame::json(&self.0.document.tree))
    }
}
