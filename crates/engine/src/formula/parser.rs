//! The grammar of formulas.
//!
//! ```text
//! sum     = term {("+" | "-") term}
//! term    = NUMBER "-" NUMBER | factor {("*" | "/") factor}
//! factor  = {"-" | "+"} atom
//! atom    = NUMBER | [NUMBER] "d" NUMBER | VARIABLE | "(" sum ")" | ("min" | "max") "(" sum {"," sum} ")"
//! ```

use super::FormulaError;
use super::node::{Node, Operator};
use super::token::{Token, Tokens};
use crate::content::{Id, MAX_NESTING};
use crate::{Phrase, phrase, printable};

/// The most dice and ranges that one formula may roll.
const MAX_DICE: u32 = 10_000;
/// The largest number that a formula may spell out.
const MAX_NUMBER: i32 = 1_000_000_000;

type Parsed<T = Node> = Result<T, FormulaError>;

pub(super) fn parse(text: &str, variables: &[Id]) -> Parsed {
    let mut parser = Parser { text, variables, tokens: Tokens::new(text), nesting: 0, dice: 0 };
    let root = parser.sum()?;
    match parser.tokens.peek() {
        Token::End => Ok(root),
        _ => Err(parser.unexpected(parser.tokens)),
    }
}

struct Parser<'a> {
    text: &'a str,
    variables: &'a [Id],
    tokens: Tokens<'a>,
    nesting: usize,
    dice: u32,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Parsed {
        let mut sum = self.term()?;
        while let Some(operator) = self.operator([('+', Operator::Add), ('-', Operator::Subtract)])
        {
            sum = sum.join(operator, self.term()?);
        }
        Ok(sum)
    }

    fn term(&mut self) -> Parsed {
        if let Some(range) = self.range()? {
            return Ok(range);
        }
        let mut product = self.factor()?;
        while let Some(operator) =
            self.operator([('*', Operator::Multiply), ('/', Operator::Divide)])
        {
            let start = self.tokens;
            let factor = self.factor()?;
            if operator == Operator::Divide && factor == Node::Number(0) {
                return Err(self.error(start, phrase!("formula-division-by-zero")));
            }
            product = product.join(operator, factor);
        }
        Ok(product)
    }

    /// Two bare numbers around a dash. In `100 - 5*lock` and `9 - 2d4` the second is not bare.
    fn range(&mut self) -> Parsed<Option<Node>> {
        let (start, mut ahead) = (self.tokens, self.tokens);
        let Token::Digits(low) = ahead.take() else { return Ok(None) };
        let (true, Token::Digits(high)) = (ahead.take_sign('-'), ahead.take()) else {
            return Ok(None);
        };
        if matches!(ahead.peek(), Token::Sign('*' | '/') | Token::Word(_)) {
            return Ok(None);
        }
        self.tokens = ahead;
        let (low, high) = (self.number(low, start)?, self.number(high, start)?);
        if low > high {
            return Err(self.error(start, phrase!("formula-backwards", low = low, high = high)));
        }
        self.roll(1, low, high, start).map(Some)
    }

    fn factor(&mut self) -> Parsed {
        let mut negative = false;
        while let Some(sign) = self.operator([('+', Operator::Add), ('-', Operator::Subtract)]) {
            negative ^= sign == Operator::Subtract;
        }
        let atom = self.atom()?;
        Ok(if negative { Node::Number(0).join(Operator::Subtract, atom) } else { atom })
    }

    fn atom(&mut self) -> Parsed {
        let start = self.tokens;
        match self.tokens.take() {
            Token::Digits(digits) => {
                let number = self.number(digits, start)?;
                match self.tokens.take_sides() {
                    Some(sides) => self.dice(number, sides, start),
                    None => Ok(Node::Number(number)),
                }
            }
            Token::Word(word) => self.word(&Id::new(word), start),
            Token::Sign('(') => self.enclosed(None, start),
            _ => Err(self.unexpected(start)),
        }
    }

    fn word(&mut self, word: &Id, start: Tokens<'a>) -> Parsed {
        let function = match word.as_str() {
            "min" => Some(Operator::Min),
            "max" => Some(Operator::Max),
            _ => None,
        };
        if function.is_some() && self.tokens.take_sign('(') {
            return self.enclosed(function, start);
        }
        if let Some(index) = self.variables.iter().position(|variable| variable == word) {
            return Ok(Node::Variable(index));
        }
        self.tokens = start;
        match self.tokens.take_sides() {
            Some(sides) => self.dice(1, sides, start),
            None => Err(self.error(start, word.unknown("variable", self.variables))),
        }
    }

    /// What follows an opening parenthesis: one sum, or a function's several.
    fn enclosed(&mut self, function: Option<Operator>, start: Tokens) -> Parsed {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(self.error(start, phrase!("formula-too-deep", limit = MAX_NESTING)));
        }
        let mut inside = self.sum()?;
        while let Some(operator) = function
            && self.tokens.take_sign(',')
        {
            inside = inside.join(operator, self.sum()?);
        }
        self.nesting -= 1;
        match self.tokens.take_sign(')') {
            true => Ok(inside),
            false if self.tokens.peek() == Token::End => {
                Err(self.error(start, phrase!("formula-unclosed")))
            }
            false => Err(self.unexpected(self.tokens)),
        }
    }

    fn dice(&mut self, count: i32, sides: &str, start: Tokens) -> Parsed {
        match self.number(sides, start)? {
            0 => Err(self.error(start, phrase!("formula-no-sides"))),
            sides => self.roll(count.unsigned_abs(), 1, sides, start),
        }
    }

    fn roll(&mut self, count: u32, low: i32, high: i32, start: Tokens) -> Parsed {
        self.dice += count;
        if self.dice > MAX_DICE {
            return Err(self.error(start, phrase!("formula-too-many-dice", limit = MAX_DICE)));
        }
        Ok(Node::dice(count, low, high))
    }

    fn number(&self, digits: &str, start: Tokens) -> Parsed<i32> {
        let too_large = || phrase!("formula-number-too-large", limit = MAX_NUMBER);
        let number = digits.parse().ok().filter(|&number| number <= MAX_NUMBER);
        number.ok_or_else(|| self.error(start, too_large()))
    }

    fn operator(&mut self, choices: [(char, Operator); 2]) -> Option<Operator> {
        let found = choices.into_iter().find(|&(sign, _)| self.tokens.take_sign(sign));
        found.map(|(_, operator)| operator)
    }

    /// The issue of a number such as `1.5` or `1,5`, if its point comes next.
    fn decimal(&self, at: Tokens) -> Option<FormulaError> {
        let (before, after) = at.split(self.text);
        let is_other = |letter: char| !letter.is_ascii_digit();
        let whole = before.rsplit(is_other).next()?;
        let decimals = after.strip_prefix(['.', ',']).and_then(|rest| rest.split(is_other).next());
        let decimals = decimals.filter(|digits| !digits.is_empty())?;
        let written = &self.text[before.len() - whole.len()..=before.len() + decimals.len()];
        // Further digits would take the fraction past the largest number allowed.
        let decimals = &decimals[..decimals.len().min(6)];
        let numerator: u64 = format!("{whole}{decimals}").parse().ok()?;
        let denominator = 10_u64.pow(decimals.len() as u32);
        let common = greatest_common_divisor(numerator, denominator);
        let problem = phrase!(
            "formula-decimal",
            written = written,
            numerator = numerator / common,
            denominator = denominator / common,
        );
        Some(FormulaError { offset: at.offset_in(self.text) - whole.len(), problem })
    }

    fn unexpected(&self, at: Tokens) -> FormulaError {
        let found = |text: &str| phrase!("formula-unexpected", found = &*printable(text));
        let problem = match at.peek() {
            Token::End => phrase!("formula-unfinished"),
            Token::Sign(sign) => found(&sign.to_string()),
            Token::Digits(text) | Token::Word(text) => found(text),
        };
        self.decimal(at).unwrap_or_else(|| self.error(at, problem))
    }

    fn error(&self, at: Tokens, problem: Phrase) -> FormulaError {
        FormulaError { offset: at.offset_in(self.text), problem }
    }
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
