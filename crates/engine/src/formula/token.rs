//! Splits a formula into numbers, words and signs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Digits(&'a str),
    Word(&'a str),
    Sign(char),
    End,
}

/// A position in a formula. It is a plain value, so looking ahead is making a copy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text.trim_start() }
    }

    /// How many characters of the whole text come before the next token.
    pub(super) fn offset_in(self, text: &str) -> usize {
        self.split(text).0.chars().count()
    }

    /// The parts of the whole text that come before the next token, and from it on.
    pub(super) fn split(self, text: &str) -> (&str, &str) {
        text.split_at(text.len() - self.rest.len())
    }

    pub(super) fn peek(mut self) -> Token<'a> {
        self.take()
    }

    pub(super) fn take(&mut self) -> Token<'a> {
        match self.rest.chars().next() {
            None => Token::End,
            Some('0'..='9') => Token::Digits(self.take_while(|letter| letter.is_ascii_digit())),
            Some(letter) if is_in_word(letter) => Token::Word(self.take_while(is_in_word)),
            Some(sign) => {
                self.take_bytes(sign.len_utf8());
                Token::Sign(plain(sign))
            }
        }
    }

    /// Takes the next token if it is this sign.
    pub(super) fn take_sign(&mut self, sign: char) -> bool {
        let written = self.rest.chars().next().filter(|&written| plain(written) == sign);
        if let Some(written) = written {
            self.take_bytes(written.len_utf8());
        }
        written.is_some()
    }

    /// Takes the `d6` of `2d6`, if that comes next, and gives the 6.
    pub(super) fn take_sides(&mut self) -> Option<&'a str> {
        let mut after = Self::new(self.rest.strip_prefix(['d', 'D'])?);
        let Token::Digits(sides) = after.take() else { return None };
        *self = after;
        Some(sides)
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take_bytes(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()))
    }

    fn take_bytes(&mut self, count: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(count);
        *self = Self::new(rest);
        taken
    }
}

/// Some scripts need marks that are not letters, so a word is whatever is not a space or a sign.
fn is_in_word(letter: char) -> bool {
    letter == '_' || !(letter.is_whitespace() || plain(letter).is_ascii_punctuation())
}

/// The games print a range with a dash, and so an author may well write one.
fn plain(sign: char) -> char {
    if matches!(sign, '–' | '−') { '-' } else { sign }
}
