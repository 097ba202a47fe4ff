//! A tree with the files that it was read from.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use schemars::{JsonSchema, Schema, schema_for};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use undercroft_engine::content::{ContentIssue, ContentIssues, Id, Key};
use undercroft_engine::{Phrase, phrase, printable};
use undercroft_picture::Silhouette;

use super::compiled_schema::CompiledSchema;
use super::diagnostic::{ContentError, Diagnostic, Spot};
use super::locate::locate;
use super::reading::files::File;
use super::reading::size::Size;
use super::reading::tree::{Node, Origin, SpannedError, Value};
use super::validate::{MAX_ISSUES, Report, validate};

/// One change can break a built-in game in a hundred places, which would bury the cause.
const MAX_ISSUES_IN_BASE: usize = 5;

#[derive(Debug, Default)]
pub(crate) struct Document {
    /// What to call it when it has no files.
    pub(super) label: String,
    pub(super) tree: Node,
    pub(super) files: Vec<File>,
    /// What went wrong in reading the files.
    pub(super) errors: Vec<SpannedError>,
    /// Each `extends` of a built-in game, with the files that it brought.
    pub(super) built_in_bases: Vec<(Origin, Range<usize>)>,
    /// The files of each game that is extended.
    pub(super) extended_games: Vec<Range<usize>>,
    /// Where the path of each of the author's pictures was written.
    pub(super) picture_origins: BTreeMap<String, Origin>,
}

/// A problem, where it was written, and at how many later places it occurs again.
#[derive(PartialEq)]
struct Located {
    origin: Origin,
    problem: Phrase,
    repeats: usize,
}

impl From<SpannedError> for Located {
    fn from((origin, problem): SpannedError) -> Self {
        Self { origin, problem, repeats: 0 }
    }
}

impl Document {
    /// A TOML file that names no others.
    pub fn from_bytes(name: String, bytes: &[u8]) -> Result<Self, ContentError> {
        let mut document = Self::default();
        let tree = File::decode(name, bytes).parse_into(&mut document.files, &mut Size::default());
        document.tree = tree.map_err(|error| document.report(vec![error]))?;
        Ok(document)
    }

    /// The whole number under a key at the top, if there is one.
    pub fn integer(&self, key: &str) -> Option<i128> {
        match self.tree.get(key)?.node.value {
            Value::Integer(integer) => Some(integer),
            _ => None,
        }
    }

    /// Validates the tree against the schema of `Draft` and lets `check` judge the rest. The errors
    /// of both come in one report.
    pub fn read<Draft: JsonSchema + DeserializeOwned, Checked>(
        &self,
        check: impl FnOnce(Draft) -> Result<Checked, ContentIssues>,
    ) -> Result<Checked, ContentError> {
        let (json, report) = self.validate(&schema_for!(Draft))?;
        match serde_json::from_value(json).map(check) {
            Ok(Ok(checked)) if report.errors.is_empty() => Ok(checked),
            Ok(checked) => Err(self.report_issues(checked.err().unwrap_or_default(), report)),
            Err(error) => Err(self.report_serde_error(&error, report.errors)),
        }
    }

    /// The tree as JSON with its errors repaired, unless too much is lost for a game to check it.
    fn validate(&self, schema: &Schema) -> Result<(Json, Report), ContentError> {
        let (json, mut report) = validate(&self.tree, &CompiledSchema::compile(schema));
        report.errors.extend_from_slice(&self.errors);
        if report.lost_collection { Err(self.report(report.errors)) } else { Ok((json, report)) }
    }

    /// Serde's message is shown only where validation found nothing more precise to say.
    fn report_serde_error(
        &self,
        error: &serde_json::Error,
        mut errors: Vec<SpannedError>,
    ) -> ContentError {
        if errors.is_empty() {
            let problem = phrase!("fault-value", reason = &*printable(&error.to_string()));
            errors.push((self.tree.origin, problem));
        }
        self.report(errors)
    }

    /// An error for each `picture` that is neither shipped nor among the author's own, and for each
    /// of the author's own that cannot be drawn.
    pub(super) fn audit_pictures(&self, schema: &Schema, own: &BTreeMap<String, String>) -> Report {
        let shipped = undercroft_content::pictures().map(|(name, _)| name);
        let known: BTreeSet<_> =
            shipped.chain(own.keys().map(String::as_str)).map(Id::new).collect();
        let named = validate(&self.tree, &CompiledSchema::compile(schema)).1.pictures.into_iter();
        let unknown = named.filter(|(_, name)| !known.contains(name)).take(MAX_ISSUES + 1);
        let unknown = unknown.map(|(origin, name)| (origin, name.unknown("picture", &known)));
        let undrawable = own.iter().filter_map(|(name, svg)| {
            let origin = self.picture_origins.get(name).copied().unwrap_or_default();
            Some((origin, Silhouette::read(svg).err()?))
        });
        Report { errors: unknown.chain(undrawable).collect(), ..Report::default() }
    }

    pub(super) fn report_issues(&self, issues: ContentIssues, report: Report) -> ContentError {
        let Report { errors, repaired, corrected_keys, .. } = report;
        let plain = |key: &Key| match key {
            Key::Name(name) => Id::new(name).to_string(),
            Key::Index(index) => index.to_string(),
        };
        let plain = |keys: &[Key]| keys.iter().map(plain).collect::<Vec<_>>();
        let repaired: HashSet<_> = repaired.iter().map(|keys| plain(keys)).collect();
        let is_independent = |issue: &ContentIssue| {
            let keys = plain(&issue.place.keys);
            !(0..=keys.len()).any(|depth| repaired.contains(&keys[..depth]))
        };
        let issues = issues.into_iter().filter(is_independent).take(MAX_ISSUES + 1);
        let issues = issues.map(|issue| self.locate(issue, &corrected_keys));
        self.report_located(errors.into_iter().map(Located::from).chain(issues).collect())
    }

    /// The warnings about the author's own files. What a file inherits from a game that it extends
    /// it cannot take away, so a warning about that would be of no use.
    pub(super) fn report_warnings(&self, warnings: ContentIssues) -> Vec<Diagnostic> {
        let is_own = |warning: &Located| {
            !self.extended_games.iter().any(|files| files.contains(&warning.origin.file))
        };
        let warnings = warnings.into_iter().map(|warning| self.locate(warning, &[]));
        self.diagnostics(warnings.filter(is_own).take(MAX_ISSUES + 1).collect())
    }

    pub(super) fn report(&self, errors: Vec<SpannedError>) -> ContentError {
        self.report_located(errors.into_iter().map(Located::from).collect())
    }

    fn locate(&self, issue: ContentIssue, corrected_keys: &[(Origin, String)]) -> Located {
        let origin = locate(&issue.place, &self.tree, &self.files, corrected_keys);
        Located { origin, problem: issue.problem, repeats: issue.repeats }
    }

    fn report_located(&self, mut issues: Vec<Located>) -> ContentError {
        // The built-in games are valid, so an issue in one is caused by the file that extends it.
        for (extends, files) in &self.built_in_bases {
            let mut in_base = 0;
            issues.retain(|Located { origin, .. }| {
                in_base += usize::from(files.contains(&origin.file));
                !files.contains(&origin.file) || in_base <= MAX_ISSUES_IN_BASE
            });
            if in_base > 0 {
                issues.push((*extends, phrase!("fault-breaks-base")).into());
            }
        }
        ContentError { diagnostics: self.diagnostics(issues) }
    }

    fn diagnostics(&self, mut issues: Vec<Located>) -> Vec<Diagnostic> {
        issues.sort_by_key(|issue| issue.origin);
        issues.dedup();
        issues.truncate(MAX_ISSUES + 1);
        if let Some(last) = issues.get_mut(MAX_ISSUES) {
            *last = (last.origin, phrase!("fault-and-more", limit = MAX_ISSUES)).into();
        }
        let diagnostic = |Located { origin, problem, repeats }| {
            let file = self.files.get(origin.file);
            Diagnostic {
                file: file.map_or(&self.label, |file| &file.name).clone(),
                spot: file.map(|file| Spot::new(file, origin.offset)),
                problem,
                repeats,
            }
        };
        issues.into_iter().map(diagnostic).collect()
    }
}
