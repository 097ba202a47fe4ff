//! The grammar of a line of play: a verb, then words, with double quotes round a name with spaces.

use std::borrow::Cow;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use crate::{Direction, Phrase, Position, phrase};

/// A line of play, split into its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    verb: String,
    words: Vec<String>,
}

impl Line {
    /// The most bytes that a line may have.
    pub const MAX_LENGTH: usize = 1 << 20;

    /// Splits a line. An empty line or a comment gives `None`.
    ///
    /// ```
    /// # use undercroft_engine::Line;
    /// let line = Line::read(r#"  Disband "Old Guard" "#).unwrap().unwrap();
    /// assert_eq!(line.verb(), "disband");
    /// assert_eq!(line.arguments("disband NAME").word(), Ok("Old Guard"));
    /// ```
    pub fn read(text: &str) -> Result<Option<Self>, Phrase> {
        if text.len() > Self::MAX_LENGTH {
            return Err(phrase!("line-too-long", limit = Self::MAX_LENGTH));
        }
        let mut rest = text.trim_start_matches('\u{feff}').trim();
        if rest.is_empty() || rest.starts_with('#') {
            return Ok(None);
        }
        let mut verb = take_word(&mut rest)?;
        verb.make_ascii_lowercase();
        let mut words = Vec::new();
        while !rest.is_empty() {
            words.push(take_word(&mut rest)?);
        }
        Ok(Some(Self { verb, words }))
    }

    /// The first word, in lower case.
    pub fn verb(&self) -> &str {
        &self.verb
    }

    /// The words after the verb. `usage`, such as `travel ROW COLUMN`, is shown if they do not fit.
    pub fn arguments(&self, usage: &'static str) -> Arguments<'_> {
        Arguments { words: self.words.iter(), usage }
    }

    /// The action of a verb that takes no arguments, if there are none.
    pub fn bare<T>(&self, action: T) -> Result<T, Phrase> {
        if self.words.is_empty() {
            Ok(action)
        } else {
            Err(phrase!("line-usage", usage = &self.verb))
        }
    }

    /// What to say of a verb that the game does not have.
    pub fn unknown(&self) -> Phrase {
        phrase!("line-unknown")
    }
}

fn take_word(rest: &mut &str) -> Result<String, Phrase> {
    let (word, after) = match rest.strip_prefix('"') {
        Some(opened) => opened.split_once('"').ok_or_else(|| phrase!("line-open-quote"))?,
        None => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
    };
    *rest = after.trim_start();
    Ok(word.to_owned())
}

/// A name as it is written in a line of play. The name must not itself hold a double quote.
pub fn quoted(name: &str) -> Cow<'_, str> {
    if name.is_empty() || name.contains(char::is_whitespace) {
        Cow::Owned(format!("\"{name}\""))
    } else {
        Cow::Borrowed(name)
    }
}

/// The words after a verb, taken one by one.
#[derive(Clone, Debug)]
pub struct Arguments<'a> {
    words: std::slice::Iter<'a, String>,
    usage: &'static str,
}

impl<'a> Arguments<'a> {
    /// The next word, which must be there.
    pub fn word(&mut self) -> Result<&'a str, Phrase> {
        self.next().ok_or_else(|| self.misused())
    }

    /// The next word, as a direction.
    pub fn direction(&mut self) -> Result<Direction, Phrase> {
        Direction::from_word(self.word()?).ok_or_else(|| self.misused())
    }

    /// The next word, as a whole number.
    pub fn number<T: FromStr<Err = ParseIntError>>(&mut self) -> Result<T, Phrase> {
        let word = self.word()?;
        self.parse_number(word)
    }

    /// A part of a word, such as the 3 of `archer=3`, as a whole number.
    pub fn parse_number<T: FromStr<Err = ParseIntError>>(&self, digits: &str) -> Result<T, Phrase> {
        digits.parse().map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => phrase!("line-number-too-large", number = digits),
            _ => self.misused(),
        })
    }

    /// The next two words, as a row and a column.
    pub fn position(&mut self) -> Result<Position, Phrase> {
        Ok(Position::new(self.number()?, self.number()?))
    }

    /// The finished action, if no words are left over.
    pub fn end<T>(&mut self, action: T) -> Result<T, Phrase> {
        self.next().map_or(Ok(action), |_| Err(self.misused()))
    }

    /// What to say when the words do not fit the verb.
    pub fn misused(&self) -> Phrase {
        phrase!("line-usage", usage = self.usage)
    }
}

impl<'a> Iterator for Arguments<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.words.next().map(String::as_str)
    }
}
