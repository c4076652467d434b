//! Reading an expression, and checking every name and type in it before anything is solved.

use super::lexicon::{Lexicon, Modifier, WordError};
use super::misreading::Misreading;
use super::operators::{COMPARISON, NEGATION, OPERATORS};
use super::tokens::{is_grouped, is_symbol, tokens};
use super::tree::ValueKind::{self, Number, Truth};
use super::tree::{Expression, Operator, Term, WordIndex};
use crate::input::{Field, find_name, one_or_several, suggest, without_thousands};

const MOST_TOKENS: usize = 500;
const DEEPEST: usize = 32;

type Typed = (Term, ValueKind);

impl<Word> Expression<Word> {
    /// Reads the field's text, and reports any error against the field.
    pub fn read(field: Field, lexicon: impl Lexicon<Word = Word>, kind: ValueKind) -> Option<Self> {
        let parsed = parse(field.text()?, lexicon, kind);
        parsed.map_or_else(|error| error.report(field), Some)
    }
}

pub fn parse<L: Lexicon>(
    text: &str,
    lexicon: L,
    kind: ValueKind,
) -> Result<Expression<L::Word>, Misreading> {
    let mut parser = Parser {
        tokens: tokens(text),
        at: 0,
        depth: 0,
        is_in_list: false,
        lexicon,
        words: Vec::new(),
    };
    if parser.tokens.len() > MOST_TOKENS {
        return Err(parser.fault(
            format!("more than the limit of {MOST_TOKENS} tokens (words, numbers and symbols)"),
            "shorten it",
        ));
    }
    let term = parser.typed(0, kind)?;
    if parser.at < parser.tokens.len() {
        return Err(parser.unexpected("`and`, `or`, a comparison or the end"));
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(Expression { text, term, words: parser.words })
}

struct Parser<L: Lexicon> {
    tokens: Vec<String>,
    /// The index of the next token.
    at: usize,
    depth: usize,
    /// In a list a comma separates items, so it cannot also separate thousands.
    is_in_list: bool,
    lexicon: L,
    /// The lexicon's words that have been read so far.
    words: Vec<L::Word>,
}

fn binary(operator: Operator, left: Term, right: Term) -> Term {
    Term::Binary(operator, Box::new([left, right]))
}

impl<L: Lexicon> Parser<L> {
    fn fault(&self, why: impl Into<String>, fix: impl Into<String>) -> Misreading {
        let token = self.tokens.get(self.at).or(self.tokens.last()).cloned().unwrap_or_default();
        Misreading { token, why: why.into(), fix: fix.into() }
    }

    fn unexpected(&self, wanted: &str) -> Misreading {
        let found = self.tokens.get(self.at).map_or("the end".into(), |token| format!("`{token}`"));
        let fix = match ["when", "if", "iff"].iter().any(|word| self.sees(word)) {
            true => "write `A exactly when B`; or `B implies A`, if A must be true whenever B is",
            false => L::HOW_TO_WRITE,
        };
        self.fault(format!("expected {wanted}, found {found}"), fix)
    }

    fn sees(&self, phrase: &str) -> bool {
        let token = |index: usize| self.tokens.get(self.at + index);
        phrase
            .split(' ')
            .enumerate()
            .all(|(index, word)| token(index).is_some_and(|token| token.eq_ignore_ascii_case(word)))
    }

    fn take(&mut self, phrase: &str) -> bool {
        let seen = self.sees(phrase);
        if seen {
            self.at += phrase.split(' ').count();
        }
        seen
    }

    fn expect(&mut self, phrase: &str) -> Result<(), Misreading> {
        if self.take(phrase) { Ok(()) } else { Err(self.unexpected(&format!("`{phrase}`"))) }
    }

    fn require(&self, (term, found): Typed, wanted: ValueKind) -> Result<Term, Misreading> {
        match (found, wanted) {
            (Number, Truth) => Err(self.fault(
                "expected something true or false, found a number",
                "compare it, as in `… = 3`; for `is 0 or 2`, write `is one of (0, 2)`",
            )),
            (Truth, Number) => Err(self.fault(
                "expected a number, found something true or false",
                "join comparisons with `and`, or add brackets",
            )),
            _ => Ok(term),
        }
    }

    fn typed(&mut self, tightness: u8, wanted: ValueKind) -> Result<Term, Misreading> {
        let found = self.expression(tightness)?;
        self.require(found, wanted)
    }

    /// Reads up to the first operator whose precedence is below `tightness`.
    fn expression(&mut self, tightness: u8) -> Result<Typed, Misreading> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(self.fault(
                format!("this is nested deeper than the limit of {DEEPEST}"),
                "simplify it",
            ));
        }
        let mut left = self.operand()?;
        loop {
            if tightness <= COMPARISON
                && let Some((negated, test)) = self.number_test()
            {
                let number = self.require(left, Number)?;
                let leaves = |number, divisor, remainder| {
                    let left_over = binary(Operator::Mod, number, divisor);
                    binary(Operator::Equal, left_over, Term::Constant(remainder))
                };
                let holds = match test {
                    "odd" | "even" => leaves(number, Term::Constant(2), (test == "odd").into()),
                    "one of" => Term::Among(Box::new(number), self.list()?),
                    _ => leaves(number, self.typed(COMPARISON + 1, Number)?, 0),
                };
                left = (if negated { Term::Not(Box::new(holds)) } else { holds }, Truth);
                continue;
            }
            let next = OPERATORS.iter().find(|(phrase, ..)| self.sees(phrase));
            let Some(&(phrase, operator, binds)) = next.filter(|(.., binds)| *binds >= tightness)
            else {
                break;
            };
            let operands = if binds < COMPARISON { Truth } else { Number };
            let first = self.require(left, operands)?;
            self.take(phrase);
            let second = self
                .typed(if operator == Operator::Implies { binds } else { binds + 1 }, operands)?;
            left =
                (binary(operator, first, second), if binds <= COMPARISON { Truth } else { Number });
        }
        self.depth -= 1;
        Ok(left)
    }

    /// Reads a test such as `is odd` or `is not one of`, and says whether it has a `not`.
    fn number_test(&mut self) -> Option<(bool, &'static str)> {
        for (verb, negated) in [("is", false), ("is not", true)] {
            for test in ["odd", "even", "one of", "a multiple of"] {
                if self.take(&format!("{verb} {test}")) {
                    return Some((negated, test));
                }
            }
        }
        None
    }

    fn list(&mut self) -> Result<Vec<Term>, Misreading> {
        let close = if self.take("[") { "]" } else { self.expect("(").map(|()| ")")? };
        let was_in_list = std::mem::replace(&mut self.is_in_list, true);
        let mut items = vec![self.typed(0, Number)?];
        while !self.take(close) {
            self.take(",");
            items.push(self.typed(0, Number)?);
        }
        self.is_in_list = was_in_list;
        Ok(items)
    }

    fn operand(&mut self) -> Result<Typed, Misreading> {
        if self.take("not") {
            return Ok((Term::Not(Box::new(self.typed(NEGATION, Truth)?)), Truth));
        }
        if self.take("-") {
            return Ok((
                binary(Operator::Minus, Term::Constant(0), self.typed(u8::MAX, Number)?),
                Number,
            ));
        }
        if self.take("(") {
            let inner = self.expression(0)?;
            return self.expect(")").map(|()| inner);
        }
        if self.take("if") {
            let condition = self.typed(0, Truth)?;
            self.expect("then")?;
            let (first, kind) = self.expression(0)?;
            if !self.take("otherwise") {
                self.expect("else")?;
            }
            let second = self.typed(if kind == Number { COMPARISON + 1 } else { 0 }, kind)?;
            return Ok((Term::Choose(Box::new([condition, first, second])), kind));
        }
        for modifier in self.lexicon.modifiers() {
            if self.take(&format!("{} (", modifier.spelling)) {
                return self.modified(modifier);
            }
        }
        let Some(token) = self.tokens.get(self.at).filter(|token| !is_symbol(token)) else {
            return Err(self.unexpected("a word or a number"));
        };
        if token.starts_with(|c: char| c.is_ascii_digit()) {
            if self.is_in_list && is_grouped(token) {
                let (why, fix) = one_or_several(token);
                return Err(self.fault(why, fix));
            }
            let digits = without_thousands(token).unwrap_or_else(|| token.clone());
            let number = digits.parse().map_err(|_| self.unexpected("a whole number"))?;
            self.at += 1;
            return Ok((Term::Constant(number), Number));
        }
        self.word()
    }

    fn add_word(&mut self, word: L::Word) -> WordIndex {
        self.words.push(word);
        self.words.len() - 1
    }

    /// Reads what is in a modifier's brackets, and the closing bracket.
    fn modified(&mut self, modifier: Modifier<L>) -> Result<Typed, Misreading> {
        let index = self.add_word(modifier.word);
        let outside = std::mem::replace(&mut self.lexicon, modifier.inside);
        let (inner, kind) = self.expression(0)?;
        self.lexicon = outside;
        self.expect(")").map(|()| (Term::Modified(index, Box::new(inner)), kind))
    }

    fn word(&mut self) -> Result<Typed, Misreading> {
        let known = [vec!["true", "false"], self.lexicon.spellings()].concat();
        let with_spaces =
            known.iter().find(|word| word.contains('_') && self.take(&word.replace('_', " ")));
        let word = match (with_spaces, self.tokens.get(self.at)) {
            (Some(word), _) => *word,
            (None, token) => {
                let token = token.map_or("", String::as_str);
                let index = find_name(&known, token).ok_or_else(|| {
                    self.fault(
                        format!("`{token}` is not a word that can be used here"),
                        suggest(&known, token),
                    )
                })?;
                self.at += 1;
                known[index]
            }
        };
        let names = self.names()?;
        let read = match word {
            "true" | "false" if names.is_empty() => {
                Ok((Term::Constant((word == "true").into()), Truth))
            }
            "true" | "false" => Err(WordError::takes_no_names(word)),
            _ => self
                .lexicon
                .word(word, &names)
                .map(|(word, kind)| (Term::Word(self.add_word(word)), kind)),
        };
        read.map_err(|WordError { why, fix }| Misreading { token: word.into(), why, fix })
    }

    /// The names that a word is applied to: `(a, b)`, `of a`, or none.
    fn names(&mut self) -> Result<Vec<String>, Misreading> {
        let bracketed = self.take("(");
        let mut names = Vec::new();
        if !bracketed && !self.take("of") {
            return Ok(names);
        }
        loop {
            let mut words = Vec::new();
            while let Some(token) = self
                .tokens
                .get(self.at)
                .filter(|token| !is_symbol(token) && (bracketed || words.is_empty()))
            {
                words.push(token.clone());
                self.at += 1;
            }
            if words.is_empty() {
                return Err(self.unexpected("a name"));
            }
            // A name may be a number, so `1,200` is two names here.
            let spaced = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ");
            names.extend(words.join(" ").split(',').map(spaced));
            if !bracketed || self.take(")") {
                return Ok(names);
            }
            self.expect(",")?;
        }
    }
}
