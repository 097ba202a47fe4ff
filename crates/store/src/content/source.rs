//! Content as it was written.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use undercroft_engine::content::{Content, Id};
use undercroft_engine::{Game, phrase};

use super::diagnostic::ContentError;
use super::document::Document;
use super::files::Address;
use super::hold::Findings;
use super::resolve::{Kind, Resolver};
use super::tree::{Node, Origin};
use super::write::toml_text;

/// Content with all its files read and merged, but not yet checked. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Source(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    kind: Kind,
    pictures: BTreeMap<String, String>,
    document: Document,
    playable: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl Source {
    /// Reads a content file and the files that it names.
    pub fn open(path: &Path) -> Result<Self, ContentError> {
        Self::resolve(&Address::Disk(path.into()))
    }

    /// Reads built-in content, by a path such as `rogue/rogue.toml`.
    pub fn built_in(path: &str) -> Result<Self, ContentError> {
        Self::resolve(&Address::BuiltIn(path.into()))
    }

    /// Content that a program has made.
    pub fn from_draft<G: Game>(draft: &<G::Content as Content>::Draft) -> Self {
        // A draft that JSON cannot hold becomes a null, which `playable` then reports.
        let json = serde_json::to_value(draft).unwrap_or_default();
        Self::from_json(G::KIND, G::KIND.into(), json, BTreeMap::new())
    }

    /// Content that names no files. Diagnostics call it `label`.
    pub(crate) fn from_json(
        kind: &str,
        label: String,
        json: serde_json::Value,
        pictures: BTreeMap<String, String>,
    ) -> Self {
        let document = Document { label, tree: Node::from_json(json), ..Document::default() };
        Self::new((Origin::default(), Id::new(kind)), pictures, document)
    }

    fn resolve(address: &Address) -> Result<Self, ContentError> {
        let file =
            address.read().map_err(|problem| ContentError::unplaced(address.name(), problem))?;
        let mut resolver = Resolver::default();
        let resolved = resolver.resolve(address, file);
        let Resolver { document, pictures, .. } = resolver;
        match resolved {
            Ok(kind) => Ok(Self::new(kind, pictures, document)),
            Err(flaw) => Err(document.report([&document.flaws[..], &[flaw]].concat())),
        }
    }

    fn new(kind: Kind, pictures: BTreeMap<String, String>, document: Document) -> Self {
        Self(Arc::new(Inner { kind, pictures, document, playable: OnceLock::new() }))
    }

    /// The value of its `game` key, in lower case.
    pub fn kind(&self) -> &str {
        self.0.kind.1.as_str()
    }

    /// The author's own pictures: each name, in the form of an id, with its SVG text.
    pub fn pictures(&self) -> &BTreeMap<String, String> {
        &self.0.pictures
    }

    /// The error for content whose `game` is none of the `known` ones.
    pub fn unknown_game(&self, known: &[&str]) -> ContentError {
        let (origin, kind) = &self.0.kind;
        let known: Vec<Id> = known.iter().map(|name| Id::new(name)).collect();
        self.0.document.report(vec![(*origin, kind.unknown("game", &known))])
    }

    /// The checked content, or every fault in it. The work is done once.
    pub fn playable<G: Game>(&self) -> Result<Arc<G::Content>, ContentError> {
        let (document, playable) = (self.document_for::<G>()?, &self.0.playable);
        if let Some(content) = playable.get().and_then(|any| any.clone().downcast().ok()) {
            return Ok(content);
        }
        let content = Arc::new(document.read(|draft| G::Content::check(&draft))?);
        playable.get_or_init(|| content.clone());
        Ok(content)
    }

    /// The draft, held to its schema but not checked, for a generator to start from.
    pub fn draft<G: Game>(&self) -> Result<<G::Content as Content>::Draft, ContentError> {
        self.document_for::<G>()?.read(Ok)
    }

    fn document_for<G: Game>(&self) -> Result<&Document, ContentError> {
        let Inner { kind: (origin, kind), document, .. } = &*self.0;
        if kind.as_str() == G::KIND {
            return Ok(document);
        }
        let problem = phrase!("fault-other-game", found = kind, wanted = G::KIND);
        Err(document.report(vec![(*origin, problem)]))
    }

    /// As [`Source::playable`], but also looks for the faults that are slow to find.
    pub fn audit<G: Game>(&self) -> Result<Arc<G::Content>, ContentError> {
        let content = self.playable::<G>()?;
        let audited = content.audit().or(content);
        audited.map_err(|faults| self.0.document.report_faults(faults, Findings::default()))
    }

    /// The content as the text of one file, without its pictures.
    pub fn to_toml(&self) -> String {
        let mut file = serde_json::json!({ "game": self.kind() });
        if let (Some(file), Ok(serde_json::Value::Object(draft))) =
            (file.as_object_mut(), serde_json::to_value(self.tree()))
        {
            file.extend(draft);
        }
        toml_text(&file)
    }

    pub(crate) fn tree(&self) -> &impl Serialize {
        &self.0.document.tree
    }
}
