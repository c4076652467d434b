//! How a quantity is written: `£1 2s. 6d.`, `$1.25`, `2 h 30 min` or `11:45`.

use super::Number;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unit {
    /// Pounds, shillings and pence, counted in pence.
    OldMoney,
    /// Money with a hundred cents to this sign, counted in the larger unit.
    Money(char),
    /// Counted in minutes.
    Duration,
    /// A time of day, counted in minutes from 0:00.
    Clock,
    /// A whole number and a proper fraction, followed by this word if it is not empty.
    Word(String),
    Decimal,
    /// With no separators between its thousands, as for a year.
    Digits,
}

pub const CURRENCY_SIGNS: [char; 3] = ['£', '$', '€'];
const VULGAR: [(char, i128, i128); 3] = [('¼', 1, 4), ('½', 1, 2), ('¾', 3, 4)];

/// A number that was read, and the text after it.
type Read<'a> = Option<(Number, &'a str)>;

impl Unit {
    pub fn named(name: &str) -> Self {
        match name {
            "£sd" | "£.s.d." | "lsd" => Self::OldMoney,
            "£" | "$" | "€" => Self::Money(name.chars().next().unwrap_or('$')),
            "time" => Self::Duration,
            "clock" => Self::Clock,
            "decimal" => Self::Decimal,
            "digits" => Self::Digits,
            "mixed" => Self::Word(String::new()),
            word => Self::Word(word.into()),
        }
    }

    /// Reads a quantity of this unit from the start of `text`.
    pub(super) fn read<'a>(&self, text: &'a str) -> Read<'a> {
        match self {
            Self::OldMoney => {
                let pounds = text.strip_prefix('£').and_then(plain_number);
                let pence = pounds.and_then(|(it, rest)| Some((it.times(240.into())?, rest)));
                with_parts(pence, text, &[("s", 12, 1), ("d", 1, 1)])
            }
            Self::Money(sign) => plain_number(text.strip_prefix(*sign)?),
            Self::Duration => {
                with_parts(None, text, &[("h", 60, 1), ("min", 1, 1), ("sec", 1, 60)])
            }
            Self::Clock => {
                let (hours, rest) = digits(text)?;
                let rest = rest.strip_prefix(':').filter(|rest| leading_digits(rest) == 2)?;
                let (minutes, rest) = plain_number(rest).filter(|(it, _)| *it < 60.into())?;
                Some((hours.times(60.into())?.plus(minutes)?, rest))
            }
            Self::Word(_) | Self::Decimal | Self::Digits => None,
        }
    }

    /// Writes a number in a unit, or in none. `thousands` goes between groups of three digits.
    pub fn write(unit: Option<&Self>, number: Number, thousands: &str) -> String {
        let (size, style) = (number.abs(), Style { thousands });
        let text = match unit {
            None => Some(style.improper(size)),
            Some(Self::OldMoney) => style.old_money(size),
            Some(Self::Money(sign)) => {
                let places = if size.denominator() == 1 { 0 } else { 2 };
                Some(format!("{sign}{}", style.decimal(size, places).unwrap_or(style.mixed(size))))
            }
            Some(Self::Duration) => style.duration(size),
            Some(Self::Clock) => split(size, 60).map(|(hours, minutes)| {
                let padding = if minutes < 10.into() { "0" } else { "" };
                let zero = if minutes < Number::ONE && !minutes.is_zero() { "0 " } else { "" };
                format!("{hours}:{padding}{zero}{}", style.mixed(minutes))
            }),
            Some(Self::Word(word)) => Some(format!("{} {word}", style.mixed(size)).trim().into()),
            Some(Self::Decimal) => style.decimal(size, 0),
            Some(Self::Digits) => Some(size.to_string()),
        };
        let sign = if number < Number::ZERO { "-" } else { "" };
        format!("{sign}{}", text.unwrap_or_else(|| style.improper(size)))
    }
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn digits(text: &str) -> Read<'_> {
    let (digits, rest) = text.split_at(leading_digits(text));
    Some((Number::whole(digits.parse().ok()?)?, rest))
}

/// Reads `1200`, `1,200`, `2.5`, `2½`, `½` or `2 1/2`.
pub(super) fn plain_number(text: &str) -> Read<'_> {
    if let Some(alone) = vulgar(text) {
        return Some(alone);
    }
    let (mut number, mut rest) = digits(text)?;
    let may_have_groups = leading_digits(text) <= 3 && !text.starts_with('0');
    while may_have_groups
        && let Some(group) = rest.strip_prefix([',', '_', '\u{a0}', '\u{2009}', '\u{202f}'])
        && leading_digits(group) == 3
    {
        let (last, after) = digits(group)?;
        (number, rest) = (number.times(1000.into())?.plus(last)?, after);
    }
    if let Some(decimals) = rest.strip_prefix('.').filter(|it| leading_digits(it) > 0) {
        let scale = Number::from(10).power(leading_digits(decimals) as i128)?;
        let (part, rest) = digits(decimals)?;
        return Some((number.plus(part.over(scale)?)?, rest));
    }
    match vulgar(rest).or_else(|| proper_fraction(rest.strip_prefix(' ')?)) {
        Some((part, rest)) => Some((number.plus(part)?, rest)),
        None => Some((number, rest)),
    }
}

fn vulgar(text: &str) -> Read<'_> {
    VULGAR.iter().find_map(|&(sign, top, bottom)| {
        Some((Number::fraction(top, bottom)?, text.strip_prefix(sign)?))
    })
}

fn proper_fraction(text: &str) -> Read<'_> {
    let (top, rest) = digits(text)?;
    let (bottom, rest) = digits(rest.strip_prefix('/')?)?;
    Some((top.over(bottom).filter(|it| *it < Number::ONE)?, rest))
}

/// As in `1/2 h`. It must be in its lowest terms, since `2/6d.` is not meant as a third of a penny.
fn lone_fraction(text: &str) -> Read<'_> {
    let (top, _) = digits(text)?;
    proper_fraction(text).filter(|(fraction, _)| fraction.numerator() == top.numerator())
}

/// Adds to what has been read each of the parts that follows: a suffix, and its size as a fraction.
fn with_parts<'a>(first: Read<'a>, text: &'a str, parts: &[(&str, i128, i128)]) -> Read<'a> {
    let mut read = first;
    for &(suffix, top, bottom) in parts {
        let (total, rest) = read.unwrap_or((Number::ZERO, text));
        let rest = rest.trim_start();
        let Some((count, rest)) = lone_fraction(rest).or_else(|| plain_number(rest)) else { break };
        let rest = rest.trim_start().strip_prefix(suffix);
        if let Some(rest) = rest.filter(|rest| !rest.starts_with(char::is_alphanumeric)) {
            let has_stop = rest.starts_with("...") || !rest.starts_with("..");
            let rest = rest.strip_prefix('.').filter(|_| has_stop).unwrap_or(rest);
            read = Some((total.plus(count.times(Number::fraction(top, bottom)?)?)?, rest));
        }
    }
    read
}

/// How many whole `size`s there are in a number, and what is left.
fn split(number: Number, size: i64) -> Option<(Number, Number)> {
    Some((number.over(size.into())?.floor(), number.modulo(size.into())?))
}

/// Writes numbers that are not negative.
struct Style<'a> {
    thousands: &'a str,
}

impl Style<'_> {
    fn whole(&self, number: i128) -> String {
        let digits = number.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(self.thousands)
    }

    fn improper(&self, number: Number) -> String {
        number.as_whole().map_or_else(|| number.to_string(), |whole| self.whole(whole))
    }

    fn mixed(&self, number: Number) -> String {
        let (top, bottom) = (number.numerator(), number.denominator());
        match (top / bottom, top % bottom) {
            (whole, 0) => self.whole(whole),
            (0, _) => number.to_string(),
            (whole, rest) => format!("{} {rest}/{bottom}", self.whole(whole)),
        }
    }

    /// With at least so many places, if it can be written exactly.
    fn decimal(&self, number: Number, least_places: u32) -> Option<String> {
        (least_places..=18).find_map(|places| {
            let scale = 10_i128.pow(places);
            let scaled = number.times(Number::whole(scale)?)?.as_whole()?;
            let (whole, width) = (self.whole(scaled / scale), places as usize);
            Some(if places == 0 { whole } else { format!("{whole}.{:0width$}", scaled % scale) })
        })
    }

    fn old_money(&self, pence: Number) -> Option<String> {
        let (pounds, rest) = split(pence, 240)?;
        let (shillings, pence) = split(rest, 12)?;
        let (whole_pence, part) = split(pence, 1)?;
        let sign = VULGAR.iter().find(|it| Number::fraction(it.1, it.2) == Some(part));
        let in_pence = match sign {
            Some((sign, ..)) if whole_pence.is_zero() => sign.to_string(),
            Some((sign, ..)) => format!("{whole_pence}{sign}"),
            None => self.mixed(pence),
        };
        let parts = [
            (!pounds.is_zero(), format!("£{}", self.mixed(pounds))),
            (
                !shillings.is_zero() || !pounds.is_zero() && !pence.is_zero(),
                format!("{shillings}s."),
            ),
            (!pence.is_zero() || pounds.is_zero() && rest.is_zero(), format!("{in_pence}d.")),
        ];
        Some(shown(parts))
    }

    fn duration(&self, total: Number) -> Option<String> {
        let (hours, minutes) = split(total, 60)?;
        let seconds = split(minutes, 1)?.1.times(60.into())?;
        let has_seconds = !seconds.is_zero() && seconds.denominator() == 1;
        let minutes = if has_seconds { minutes.floor() } else { minutes };
        Some(shown([
            (!hours.is_zero(), format!("{} h", self.mixed(hours))),
            (!minutes.is_zero() || total.is_zero(), format!("{} min", self.mixed(minutes))),
            (has_seconds, format!("{seconds} sec")),
        ]))
    }
}

fn shown(parts: [(bool, String); 3]) -> String {
    let parts = parts.into_iter().filter(|(is_shown, _)| *is_shown);
    parts.map(|(_, text)| text).collect::<Vec<_>>().join(" ")
}
