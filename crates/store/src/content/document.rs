//! A tree with the files that it was read from.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use undercroft_engine::content::{Fault, Faults, Id, Key};
use undercroft_engine::{phrase, printable};

use super::diagnostic::{ContentError, Diagnostic, Spot};
use super::hold::{Findings, MAX_FAULTS, hold};
use super::locate::locate;
use super::reading::files::File;
use super::reading::tree::{Flaw, Node, Origin, Value};
use super::shape::Shape;

/// One change can break a built-in game in a hundred places, which would bury the cause.
const MAX_FAULTS_IN_BASE: usize = 5;

#[derive(Debug, Default)]
pub(crate) struct Document {
    /// What to call it when it has no files.
    pub(super) label: String,
    pub(super) tree: Node,
    pub(super) files: Vec<File>,
    /// What went wrong in reading the files.
    pub(super) flaws: Vec<Flaw>,
    /// Each `extends` of a built-in game, with the files that it brought.
    pub(super) built_in_bases: Vec<(Origin, Range<usize>)>,
}

impl Document {
    /// A TOML file that names no others.
    pub fn from_bytes(name: String, bytes: &[u8]) -> Result<Self, ContentError> {
        let mut document = Self::default();
        let tree = File::decode(name, bytes).parse_into(&mut document.files);
        document.tree = tree.map_err(|flaw| document.report(vec![flaw]))?;
        Ok(document)
    }

    /// The whole number under a key at the top, if there is one.
    pub fn integer(&self, key: &str) -> Option<i128> {
        match self.tree.get(key)?.node.value {
            Value::Integer(integer) => Some(integer),
            _ => None,
        }
    }

    /// Holds the tree to the schema of `Draft` and lets `check` judge the rest, in one report.
    pub fn read<Draft: JsonSchema + DeserializeOwned, Checked>(
        &self,
        check: impl FnOnce(Draft) -> Result<Checked, Faults>,
    ) -> Result<Checked, ContentError> {
        let (json, mut findings) = hold(&self.tree, &Shape::of::<Draft>());
        findings.flaws.extend_from_slice(&self.flaws);
        let is_sound = findings.flaws.is_empty();
        if !findings.is_gutted {
            match serde_json::from_value(json).map(check) {
                Ok(Ok(checked)) if is_sound => return Ok(checked),
                Ok(Err(faults)) => return Err(self.report_faults(faults, findings)),
                Err(error) if is_sound => {
                    let reason = &*printable(&error.to_string()).into_owned();
                    findings
                        .flaws
                        .push((self.tree.origin, phrase!("fault-value", reason = reason)));
                }
                _ => {}
            }
        }
        Err(self.report(findings.flaws))
    }

    /// A flaw for each `picture` that is neither shipped nor among the author's own.
    pub(super) fn unknown_pictures<Draft: JsonSchema>(
        &self,
        own: &BTreeMap<String, String>,
    ) -> Findings {
        let shipped = undercroft_content::pictures().map(|(name, _)| name);
        let known: BTreeSet<_> =
            shipped.chain(own.keys().map(String::as_str)).map(Id::new).collect();
        let named = hold(&self.tree, &Shape::of::<Draft>()).1.pictures.into_iter();
        let unknown = named.filter(|(_, name)| !known.contains(name)).take(MAX_FAULTS + 1);
        let flaws = unknown.map(|(origin, name)| (origin, name.unknown("picture", &known)));
        Findings { flaws: flaws.collect(), ..Findings::default() }
    }

    pub(super) fn report_faults(&self, faults: Faults, findings: Findings) -> ContentError {
        let Findings { mut flaws, mended, respelt, .. } = findings;
        let plain = |key: &Key| match key {
            Key::Name(name) => Id::new(name).to_string(),
            Key::Index(index) => index.to_string(),
        };
        let plain = |keys: &[Key]| keys.iter().map(plain).collect::<Vec<_>>();
        let mended: HashSet<_> = mended.iter().map(|keys| plain(keys)).collect();
        let is_news = |fault: &Fault| {
            let keys = plain(&fault.place.keys);
            !(0..=keys.len()).any(|depth| mended.contains(&keys[..depth]))
        };
        for fault in faults.into_iter().filter(is_news).take(MAX_FAULTS + 1) {
            flaws.push((locate(&fault.place, &self.tree, &self.files, &respelt), fault.problem));
        }
        self.report(flaws)
    }

    pub(super) fn report(&self, mut flaws: Vec<Flaw>) -> ContentError {
        // The built-in games are sound, so a fault in one is the doing of what was laid over it.
        for (extends, files) in &self.built_in_bases {
            let mut in_base = 0;
            flaws.retain(|(origin, _)| {
                in_base += usize::from(files.contains(&origin.file));
                !files.contains(&origin.file) || in_base <= MAX_FAULTS_IN_BASE
            });
            flaws.extend((in_base > 0).then(|| (*extends, phrase!("fault-breaks-base"))));
        }
        flaws.sort_by_key(|&(origin, _)| origin);
        flaws.dedup();
        if let Some((_, problem)) = flaws.get_mut(MAX_FAULTS) {
            *problem = phrase!("fault-and-more", limit = MAX_FAULTS);
        }
        let diagnostic = |(origin, problem): Flaw| {
            let file = self.files.get(origin.file);
            Diagnostic {
                file: file.map_or(&self.label, |file| &file.name).clone(),
                spot: file.map(|file| Spot::new(file, origin.offset)),
                problem,
            }
        };
        ContentError {
            diagnostics: flaws.into_iter().take(MAX_FAULTS + 1).map(diagnostic).collect(),
        }
    }
}
