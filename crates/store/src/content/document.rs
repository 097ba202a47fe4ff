//! A tree with the files that it was read from.

use std::collections::{BTreeSet, HashSet};

use schemars::{JsonSchema, Schema, schema_for};
use serde::de::DeserializeOwned;
use undercroft_engine::content::{ContentIssue, ContentIssues, Id, Key};
use undercroft_engine::{Phrase, phrase, printable};
use undercroft_picture::Silhouette;

use super::compiled_schema::CompiledSchema;
use super::diagnostic::{ContentError, Diagnostic, Spot};
use super::locate::locate;
use super::reading::files::File;
use super::reading::resolve::Inputs;
use super::reading::tree::{Node, Origin, SpannedError, Value};
use super::validate::{MAX_ISSUES, Report, validate};

/// One change can break a built-in game in a hundred places, which would bury the cause.
const MAX_ISSUES_IN_BASE: usize = 5;

#[derive(Debug, Default)]
pub(crate) struct Document {
    /// What to call it when it has no files.
    pub(super) label: String,
    pub(super) tree: Node,
    pub(super) inputs: Inputs,
}

/// A problem, where it was written, and at how many later places it occurs again.
#[derive(PartialEq)]
pub(super) struct Located {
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
        let tree = document.inputs.parse(File::decode(name, bytes));
        document.tree = tree.map_err(|error| document.report([error]))?;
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
        let (json, mut report) = self.validate(&schema_for!(Draft));
        report.errors.extend_from_slice(&self.inputs.errors);
        if report.lost_collection {
            return Err(self.report(report.errors));
        }
        match serde_json::from_value(json).map(check) {
            Ok(Ok(checked)) if report.errors.is_empty() => Ok(checked),
            Ok(checked) => Err(self.report_issues(checked.err().unwrap_or_default(), report)),
            // Serde's message is shown only where validation found nothing more precise to say.
            Err(error) if report.errors.is_empty() => {
                let problem = phrase!("fault-value", reason = &*printable(&error.to_string()));
                Err(self.report([(self.tree.origin, problem)]))
            }
            Err(_) => Err(self.report(report.errors)),
        }
    }

    fn validate(&self, schema: &Schema) -> (serde_json::Value, Report) {
        validate(&self.tree, &CompiledSchema::compile(schema))
    }

    /// Reports some issues, each `picture` that is neither shipped nor among the author's own, and
    /// each of the author's own that cannot be drawn.
    pub(super) fn audit(&self, issues: ContentIssues, schema: &Schema) -> Result<(), ContentError> {
        let own = &self.inputs.pictures;
        let shipped = undercroft_content::pictures().map(|(name, _)| name);
        let known: BTreeSet<_> =
            shipped.chain(own.keys().map(String::as_str)).map(Id::new).collect();
        let named = self.validate(schema).1.pictures.into_iter();
        let unknown = named.filter(|(_, name)| !known.contains(name)).take(MAX_ISSUES + 1);
        let unknown = unknown.map(|(origin, name)| (origin, name.unknown("picture", &known)));
        let undrawable = own.iter().filter_map(|(name, svg)| {
            let origin = self.inputs.picture_origins.get(name).copied().unwrap_or_default();
            Some((origin, Silhouette::read(svg).err()?))
        });
        let report = Report { errors: unknown.chain(undrawable).collect(), ..Report::default() };
        if issues.is_empty() && report.errors.is_empty() {
            return Ok(());
        }
        Err(self.report_issues(issues, report))
    }

    fn report_issues(&self, issues: ContentIssues, report: Report) -> ContentError {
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
        self.report(errors.into_iter().map(Located::from).chain(issues))
    }

    /// The warnings about the author's own files. What a file inherits from a game that it extends
    /// it cannot take away, so a warning about that would be of no use.
    pub(super) fn report_warnings(&self, warnings: ContentIssues) -> Vec<Diagnostic> {
        let is_own = |warning: &Located| {
            !self.inputs.extended_games.iter().any(|files| files.contains(&warning.origin.file))
        };
        let warnings = warnings.into_iter().map(|warning| self.locate(warning, &[]));
        self.diagnostics(warnings.filter(is_own).take(MAX_ISSUES + 1).collect())
    }

    fn locate(&self, issue: ContentIssue, corrected_keys: &[(Origin, String)]) -> Located {
        let origin = locate(&issue.place, &self.tree, &self.inputs.files, corrected_keys);
        Located { origin, problem: issue.problem, repeats: issue.repeats }
    }

    pub(super) fn report(&self, errors: impl IntoIterator<Item: Into<Located>>) -> ContentError {
        let mut issues: Vec<Located> = errors.into_iter().map(Into::into).collect();
        // The built-in games are valid, so an issue in one is caused by the file that extends it.
        for (extends, files) in &self.inputs.built_in_bases {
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
            let file = self.inputs.files.get(origin.file);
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
