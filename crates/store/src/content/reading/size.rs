//! The limits on how much content may hold, measured before it is parsed.
//!
//! Two bytes of text can stand for a table that takes hundreds in memory, so a limit on bytes is
//! not enough.

use toml_parser::lexer::TokenKind;
use undercroft_engine::{Phrase, phrase};

const MAX_TABLES: usize = 1_000_000;
const MAX_VALUES: usize = 4_000_000;

/// How much has been read of one game. TOML never counts as less than the same content in JSON,
/// so whatever can be played can be read back from its save.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    /// Tables and lists.
    tables: usize,
    /// Keys and values, tables and lists included.
    values: usize,
}

impl Size {
    /// Counts a TOML file, and gives the offset at which it passes a limit.
    pub fn add_toml(&mut self, text: &str) -> Result<(), (usize, Phrase)> {
        for token in toml_parser::Source::new(text).lex() {
            match token.kind() {
                TokenKind::Dot => self.tables += 1,
                TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                    self.tables += 1;
                    self.values += 1;
                }
                kind if kind == TokenKind::Atom || kind.encoding().is_some() => self.values += 1,
                _ => continue,
            }
            self.check().map_err(|problem| (token.span().start(), problem))?;
        }
        Ok(())
    }

    /// Counts what is inside a JSON object.
    pub fn add_json(&mut self, text: &str) -> Result<(), Phrase> {
        let (mut bytes, mut is_in_string) = (text.bytes().skip(1), false);
        while let Some(byte) = bytes.next() {
            match (byte, is_in_string) {
                (b'"', _) => is_in_string = !is_in_string,
                (b'\\', true) => _ = bytes.next(),
                (b'{' | b'[', false) => self.tables += 1,
                (b',', false) => self.values += 1,
                _ => {}
            }
        }
        self.check()
    }

    fn check(self) -> Result<(), Phrase> {
        if self.tables > MAX_TABLES {
            return Err(phrase!("fault-too-many-tables", limit = MAX_TABLES));
        }
        if self.values > MAX_VALUES {
            return Err(phrase!("fault-too-many-values", limit = MAX_VALUES));
        }
        Ok(())
    }
}
