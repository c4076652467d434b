//! Reading a model's expression. It has the operators of methods and laws, and more.

use super::syntax::{Clause, Syntax};
use super::tokens::{Token, is_in_a_name, is_letter, tokens};
use super::{Number, Unit};
use crate::expression::Misreading;
use crate::expression::operators::{COMPARISON, NEGATION, OPERATORS};
use crate::expression::tokens::is_grouped;
use crate::expression::tree::Operator;
use crate::input::one_or_several;

const MOST_TOKENS: usize = 20_000;
const DEEPEST: usize = 32;
/// Each operator in a row makes the syntax one deeper.
const MOST_OPERATORS: usize = 200;
const RANGE: u8 = COMPARISON + 1;
const PRODUCT: u8 = 9;
const POWER: u8 = 10;

const RESERVED: &[&str] = &[
    "and",
    "or",
    "not",
    "is",
    "if",
    "then",
    "else",
    "otherwise",
    "for",
    "in",
    "where",
    "there",
    "mod",
    "div",
    "xor",
    "implies",
    "exactly",
    "divides",
    "true",
    "false",
];
/// What may follow `is` or `is not`, and how many more things each then takes.
const TESTS: &[(&str, usize)] = &[
    ("odd", 0),
    ("even", 0),
    ("whole", 0),
    ("prime", 0),
    ("a square", 0),
    ("a cube", 0),
    ("triangular", 0),
    ("a palindrome", 0),
    ("increasing", 0),
    ("decreasing", 0),
    ("a multiple of", 1),
    ("one of", 1),
    ("in", 1),
    ("a rearrangement of", 1),
    ("between", 2),
];

type Parsed = Result<Syntax, Misreading>;

/// Whether an author may give this name to something.
pub fn is_a_name(name: &str) -> bool {
    name.starts_with(is_letter)
        && name.chars().all(is_in_a_name)
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(name))
}

pub fn parse(text: &str, units: &[Unit]) -> Parsed {
    let mut parser = Parser::new(text, units)?;
    let syntax = parser.expression(0)?;
    parser.finish().map(|()| syntax)
}

/// Expressions with commas between them, and no brackets around them.
pub fn parse_list(text: &str, units: &[Unit]) -> Result<Vec<Syntax>, Misreading> {
    let mut parser = Parser::new(text, units)?;
    parser.is_in_list = !parser.tokens.iter().any(|token| token.text == "..");
    let mut items = vec![parser.expression(0)?];
    while parser.take(",") {
        items.push(parser.expression(0)?);
    }
    parser.finish().map(|()| items)
}

struct Parser {
    tokens: Vec<Token>,
    /// The index of the next token.
    at: usize,
    depth: usize,
    /// The operators that are above the next token in the syntax, or to its left.
    operators: usize,
    /// In a list a comma separates items, so it cannot also separate thousands.
    is_in_list: bool,
}

impl Parser {
    fn new(text: &str, units: &[Unit]) -> Result<Self, Misreading> {
        let tokens = tokens(text, units)?;
        if tokens.len() > MOST_TOKENS {
            let why = format!("more than the limit of {MOST_TOKENS} words, numbers and symbols");
            return Err(Misreading::new("", why, "shorten it"));
        }
        Ok(Self { tokens, at: 0, depth: 0, operators: 0, is_in_list: false })
    }

    fn ahead(&self, distance: usize) -> &str {
        self.tokens.get(self.at + distance).map_or("", |token| &token.text)
    }

    fn fault(&self, why: impl Into<String>, fix: impl Into<String>) -> Misreading {
        let token = self.tokens.get(self.at).or(self.tokens.last());
        Misreading::new(token.map_or("", |token| &token.text), why, fix)
    }

    fn unexpected(&self, wanted: &str) -> Misreading {
        let next = self.ahead(0);
        let found = if next.is_empty() { "the end".into() } else { format!("`{next}`") };
        let follows_number = self.at > 0 && self.tokens[self.at - 1].number.is_some();
        let fix = match next {
            "when" | "if" | "iff" => "write `A exactly when B`, or `B implies A`",
            "s" | "d" | "h" | "min" | "sec" if follows_number => {
                "to multiply, write `*`; for money or time, give some unknown or value the unit \"£sd\" or \"time\" in `units`"
            }
            _ if follows_number && (next == "(" || is_a_name(next)) => "to multiply, write `*`",
            _ => "write a rule like `x + y = 30`, or like `for every i in 1..3: d[i] < d[i + 1]`",
        };
        self.fault(format!("expected {wanted}, found {found}"), fix)
    }

    fn finish(&self) -> Result<(), Misreading> {
        match self.at < self.tokens.len() {
            true => Err(self.unexpected("an operator or the end")),
            false => Ok(()),
        }
    }

    fn sees(&self, phrase: &str) -> bool {
        phrase.split(' ').enumerate().all(|(at, word)| self.ahead(at).eq_ignore_ascii_case(word))
    }

    fn take(&mut self, phrase: &str) -> bool {
        let seen = self.sees(phrase);
        self.at += if seen { phrase.split(' ').count() } else { 0 };
        seen
    }

    fn expect(&mut self, phrase: &str) -> Result<(), Misreading> {
        if self.take(phrase) { Ok(()) } else { Err(self.unexpected(&format!("`{phrase}`"))) }
    }

    /// Reads up to the first operator whose precedence is below `tightness`.
    fn expression(&mut self, tightness: u8) -> Parsed {
        let outer_operators = self.operators;
        self.depth += 1;
        if self.depth > DEEPEST {
            let why = format!("this is nested deeper than the limit of {DEEPEST}");
            return Err(self.fault(why, "give a part of it a name in `values`"));
        }
        let mut left = self.operand()?;
        // The right side of the comparison just read, which `a < b < c` uses again.
        let mut compared: Option<(Operator, Syntax)> = None;
        loop {
            self.count_operator()?;
            let chained = compared.take();
            left = match self.further_operator(left, tightness)? {
                Ok(longer) => longer,
                Err(left) => {
                    let next = OPERATORS.iter().find(|(phrase, ..)| self.sees(phrase));
                    let Some(&(phrase, operator, binds)) = next.filter(|it| it.2 >= tightness)
                    else {
                        (self.depth, self.operators) = (self.depth - 1, outer_operators);
                        return Ok(left);
                    };
                    let chained = chained.filter(|_| binds == COMPARISON);
                    if chained
                        .as_ref()
                        .is_some_and(|it| [it.0, operator].contains(&Operator::Unequal))
                    {
                        let fix =
                            "join two comparisons with `and`, or use `all different(a, b, c)`";
                        return Err(self.fault("a chain with `!=` in it is unclear", fix));
                    }
                    self.take(phrase);
                    let right = self.expression(binds + u8::from(operator != Operator::Implies))?;
                    compared = (binds == COMPARISON).then(|| (operator, right.clone()));
                    match chained {
                        Some((_, middle)) => Syntax::binary(
                            Operator::And,
                            left,
                            Syntax::binary(operator, middle, right),
                        ),
                        None => Syntax::binary(operator, left, right),
                    }
                }
            };
        }
    }

    fn count_operator(&mut self) -> Result<(), Misreading> {
        self.operators += 1;
        if self.operators > MOST_OPERATORS {
            let why = format!("more than the limit of {MOST_OPERATORS} operators in a row");
            return Err(self.fault(why, "use a list, as in `sum(a, b, c)`, or several rules"));
        }
        Ok(())
    }

    /// Reads an operator that only models have. If there is none, it hands `left` back as an error.
    fn further_operator(
        &mut self,
        left: Syntax,
        tightness: u8,
    ) -> Result<Result<Syntax, Syntax>, Misreading> {
        if tightness <= COMPARISON
            && let Some((is_negated, name, count)) = self.test()
        {
            let mut arguments = vec![left];
            for index in 0..count {
                if index > 0 {
                    self.expect("and")?;
                }
                arguments.push(self.expression(RANGE)?);
            }
            let test = Syntax::Call(name, arguments);
            return Ok(Ok(if is_negated { Syntax::call("not", [test]) } else { test }));
        }
        Ok(Ok(if tightness <= COMPARISON && self.take("divides") {
            Syntax::call("is a multiple of", [self.expression(RANGE)?, left])
        } else if tightness <= RANGE && self.take("..") {
            Syntax::Range(Box::new([left, self.expression(RANGE + 1)?]))
        } else if tightness <= PRODUCT && self.take("div") {
            Syntax::call("div", [left, self.expression(PRODUCT + 1)?])
        } else if tightness <= POWER && (self.take("^") || self.take("**")) {
            Syntax::call("^", [left, self.expression(POWER)?])
        } else {
            return Ok(Err(left));
        }))
    }

    /// Reads a test such as `is not odd`: whether it has a `not`, its name, and what it takes.
    fn test(&mut self) -> Option<(bool, String, usize)> {
        let verbs = self.sees("is").then_some([("is", false), ("is not", true)])?;
        verbs.into_iter().find_map(|(verb, is_negated)| {
            let (test, count) =
                TESTS.iter().find(|(test, _)| self.take(&format!("{verb} {test}")))?;
            let test = if *test == "in" { "one of" } else { test };
            Some((is_negated, format!("is {test}"), *count))
        })
    }

    fn operand(&mut self) -> Parsed {
        if self.take("not") {
            return Ok(Syntax::call("not", [self.expression(NEGATION)?]));
        }
        if self.take("-") {
            let zero = Syntax::Number(Number::ZERO);
            return Ok(Syntax::binary(Operator::Minus, zero, self.expression(POWER)?));
        }
        if self.take("if") {
            return self.choice();
        }
        if self.take("for every") || self.take("for each") || self.take("for all") {
            let clauses = self.clauses()?;
            self.expect(":")?;
            return Ok(Syntax::call(
                "for every",
                [Syntax::Each(self.expression(0)?.into(), clauses)],
            ));
        }
        if self.take("there is") {
            return self.existence();
        }
        let mut operand = self.atom()?;
        while self.take("[") {
            for index in self.items("]")? {
                self.count_operator()?;
                operand = Syntax::Index(Box::new([operand, index]));
            }
        }
        Ok(operand)
    }

    fn choice(&mut self) -> Parsed {
        let condition = self.expression(0)?;
        self.expect("then")?;
        let first = self.expression(0)?;
        if !self.take("otherwise") && !self.take("else") {
            let fix = "add `otherwise`; for a rule that holds only sometimes, write `A implies B`";
            return Err(self.fault("this `if` has no `otherwise`", fix));
        }
        let second = self.expression(if is_a_statement(&first) { 0 } else { RANGE })?;
        let choice = Syntax::Choose(Box::new([condition, first, second]));
        // If the branches prove to be true or false, what follows could belong to the second.
        let runs_on =
            OPERATORS.iter().any(|&(phrase, _, binds)| binds <= COMPARISON && self.sees(phrase));
        Ok(if runs_on { Syntax::call("if", [choice]) } else { choice })
    }

    fn existence(&mut self) -> Parsed {
        let mut take_word = |word| !self.ahead(1).eq_ignore_ascii_case("in") && self.take(word);
        let is_denied = take_word("no");
        let _ = take_word("a") || take_word("an") || take_word("some");
        let clauses = self.clauses()?;
        let body = if self.take(":") { self.expression(0)? } else { Syntax::Truth(true) };
        let exists = Syntax::call("there is", [Syntax::Each(body.into(), clauses)]);
        Ok(if is_denied { Syntax::call("not", [exists]) } else { exists })
    }

    /// Whether `name in` stands so far ahead.
    fn sees_binding(&self, distance: usize) -> bool {
        is_a_name(self.ahead(distance)) && self.ahead(distance + 1).eq_ignore_ascii_case("in")
    }

    /// `i in 1..9, j in 1..9 where i < j`.
    fn clauses(&mut self) -> Result<Vec<Clause>, Misreading> {
        let mut clauses = Vec::new();
        loop {
            self.count_operator()?;
            if !self.sees_binding(0) {
                return Err(self.unexpected("a name and `in`, as in `i in 1..9`"));
            }
            let name = self.ahead(0).to_owned();
            self.at += 2;
            clauses.push(Clause::In(name, self.expression(RANGE)?));
            if self.take("where") {
                clauses.push(Clause::Where(self.expression(0)?));
            }
            if !(self.sees_binding(1) && (self.take(",") || self.take("for") || self.take("and"))) {
                return Ok(clauses);
            }
        }
    }

    fn atom(&mut self) -> Parsed {
        if self.take("[") {
            let items = self.items("]")?;
            return Ok(match &items[..] {
                [only @ (Syntax::Each(..) | Syntax::Range(_))] => only.clone(),
                _ => Syntax::List(items),
            });
        }
        if self.take("(") {
            return self.bracketed();
        }
        if let Some(Token { number: Some(number), text }) = self.tokens.get(self.at).cloned() {
            if self.is_in_list && text.contains(',') && is_grouped(&text) {
                let (why, fix) = one_or_several(&text);
                return Err(self.fault(why, fix));
            }
            self.at += 1;
            return Ok(Syntax::Number(number));
        }
        if let Some(truth) = [true, false].into_iter().find(|it| self.take(&it.to_string())) {
            return Ok(Syntax::Truth(truth));
        }
        let phrase = ["all different", "all equal"].into_iter().find(|phrase| self.take(phrase));
        let name = phrase.map_or(self.ahead(0).into(), |phrase| phrase.replace(' ', "_"));
        if !is_a_name(&name) {
            return Err(self.unexpected("a name or a number"));
        }
        self.at += usize::from(phrase.is_none());
        Ok(if self.take("(") { Syntax::Call(name, self.items(")")?) } else { Syntax::Name(name) })
    }

    /// Round brackets make a list only if they hold a comma, or follow `one of`.
    fn bracketed(&mut self) -> Parsed {
        let word_before = self.at.checked_sub(2).map(|at| self.tokens[at].text.to_lowercase());
        if word_before.is_some_and(|word| word == "of" || word == "in") {
            let mut items = self.items(")")?;
            return Ok(if items.len() == 1 { items.remove(0) } else { Syntax::List(items) });
        }
        let first = self.item()?;
        if !self.take(",") {
            return self.expect(")").map(|()| first);
        }
        Ok(Syntax::List([vec![first], self.items(")")?].concat()))
    }

    fn items(&mut self, close: &str) -> Result<Vec<Syntax>, Misreading> {
        let was_in_list = std::mem::replace(&mut self.is_in_list, true);
        let mut items = Vec::new();
        while !self.take(close) {
            // As in methods and laws, numbers need no commas between them.
            let is_a_number = self.tokens.get(self.at).is_some_and(|token| token.number.is_some());
            let follows_a_number = matches!(items.last(), Some(Syntax::Number(_)));
            if !(items.is_empty() || self.take(",") || is_a_number && follows_a_number) {
                return Err(self.unexpected(&format!("`,` or `{close}`")));
            }
            items.push(self.item()?);
        }
        self.is_in_list = was_in_list;
        Ok(items)
    }

    /// An expression, `x * x for x in list`, or `x in list where x is odd`.
    fn item(&mut self) -> Parsed {
        if self.sees_binding(0) {
            let name = Syntax::Name(self.ahead(0).into());
            return Ok(Syntax::Each(name.into(), self.clauses()?));
        }
        let item = self.expression(0)?;
        if self.take("for every") || self.take("for each") || self.take("for") {
            return Ok(Syntax::Each(item.into(), self.clauses()?));
        }
        Ok(item)
    }
}

/// Whether its form alone shows that it is true or false.
fn is_a_statement(syntax: &Syntax) -> bool {
    match syntax {
        Syntax::Truth(_) => true,
        Syntax::Binary(operator, _) => {
            OPERATORS.iter().any(|(_, known, binds)| known == operator && *binds <= COMPARISON)
        }
        Syntax::Call(name, _) => name.contains(' ') || name == "not" || name.starts_with("all_"),
        Syntax::Choose(parts) => is_a_statement(&parts[1]),
        _ => false,
    }
}
