//! The first difference between two runs, without the particulars that shrinking may change.

use std::fmt;

use similar::{Algorithm, DiffOp};

use crate::generate::words::{is_word, pieces};
use crate::header::Level;
use crate::outcome::{Outcome, printable};

/// How many lines from the first difference on are aligned.
const WINDOW: usize = 40;
/// The most characters of a message that are kept.
const WIDTH: usize = 160;

const EXCEPTION_ENDINGS: [&str; 7] =
    ["Error", "Exception", "Exit", "Iteration", "Interrupt", "Group", "Warning"];
/// Messages often name an operand's type without quotes.
const TYPES: [&str; 13] = [
    "int",
    "float",
    "complex",
    "bool",
    "str",
    "bytes",
    "bytearray",
    "list",
    "tuple",
    "dict",
    "set",
    "frozenset",
    "NoneType",
];

/// What one side does where the two part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// It lacks a line that the other has.
    Nothing,
    /// It prints a line. This is the part that differs, if the other side prints one too.
    Output(String),
    /// It logs an exception, or ends in one.
    Exception { name: String, message: String, is_caught: bool },
    /// It ends in some other way, such as a signal or a time-out.
    Failure(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symptom {
    pub expected: Event,
    pub actual: Event,
}

impl Symptom {
    pub fn between(expected: &Outcome, actual: &Outcome, level: Level) -> Option<Self> {
        if expected == actual {
            return None;
        }
        let endings = [expected, actual].map(|it| ending(it, level));
        // A crash loses what was buffered, so the output before it says nothing.
        if let [_, Some(failure @ Event::Failure(_))] = &endings
            && endings[0] != endings[1]
        {
            return Some(Self { expected: Event::Output(String::new()), actual: failure.clone() });
        }
        let [old, new] = [expected, actual]
            .map(|it| it.stdout.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
        let same = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let [old, new] = [&old, &new].map(|lines| &lines[same..lines.len().min(same + WINDOW)]);
        let (old_line, new_line) =
            match similar::capture_diff_slices(Algorithm::Myers, old, new).first() {
                None if endings[0] == endings[1] && has_same_message(expected, actual, level) => {
                    return None;
                }
                Some(DiffOp::Delete { .. }) if !new.is_empty() => {
                    return Some(Self::new(event(old[0]), Event::Nothing));
                }
                Some(DiffOp::Insert { .. }) if !old.is_empty() => {
                    return Some(Self::new(Event::Nothing, event(new[0])));
                }
                _ => (old.first(), new.first()),
            };
        let [old_ending, new_ending] = endings.map(|it| it.unwrap_or(Event::Nothing));
        Some(Self::new(
            old_line.map_or(old_ending, |it| event(it)),
            new_line.map_or(new_ending, |it| event(it)),
        ))
    }

    fn new(expected: Event, actual: Event) -> Self {
        use Event::*;
        let (expected, actual) = match (expected, actual) {
            (Output(old), Output(new)) => {
                let (old, new) = differing_parts(&old, &new);
                (Output(old), Output(new))
            }
            (Output(_) | Nothing, raised @ Exception { .. }) => (Output(String::new()), raised),
            (raised @ Exception { .. }, Output(_) | Nothing) => (raised, Output(String::new())),
            (Output(line), Nothing) => (Output(without_numbers(&line)), Nothing),
            (Nothing, Output(line)) => (Nothing, Output(without_numbers(&line))),
            events => events,
        };
        Self { expected, actual }
    }

    pub fn is_fatal(&self) -> bool {
        matches!(self.actual, Event::Failure(_))
    }

    /// Whether the implementation's own words say what went wrong, whatever the program.
    pub fn speaks_for_itself(&self) -> bool {
        matches!(&self.actual, Event::Exception { message, .. } if !message.is_empty())
    }
}

/// What all the findings of one cause have in common.
impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Event::*;
        match (&self.expected, &self.actual) {
            (_, Failure(how)) => f.write_str(how),
            (Exception { name: wanted, .. }, Exception { name, message, .. }) if wanted == name => {
                write!(f, "another message for {name}: {message}")
            }
            (expected, Exception { name, message, .. }) => {
                let wanted =
                    if let Exception { name, .. } = expected { name } else { "no exception" };
                write!(f, "{name} instead of {wanted}")?;
                if message.is_empty() { Ok(()) } else { write!(f, ": {message}") }
            }
            (Exception { name, .. }, _) => write!(f, "no {name}"),
            (Failure(how), _) => write!(f, "no {how}"),
            (Output(_), Nothing) => f.write_str("missing output"),
            (Nothing, Output(_)) => f.write_str("extra output"),
            _ => f.write_str("wrong output"),
        }
    }
}

fn ending(outcome: &Outcome, level: Level) -> Option<Event> {
    let first_line = outcome.ending.lines().next()?;
    let Some(name) = outcome.exception_type().filter(|_| first_line == "status: 1") else {
        // The limit that a run was stopped at is not part of the symptom.
        let how = if first_line.starts_with("stopped") {
            without_numbers(first_line)
        } else {
            first_line.into()
        };
        return Some(Event::Failure(how));
    };
    let message = outcome.exception()?.split_once(':').filter(|_| level == Level::Detail);
    Some(Event::Exception {
        name: name.into(),
        message: template(message.unwrap_or_default().1),
        is_caught: false,
    })
}

fn has_same_message(expected: &Outcome, actual: &Outcome, level: Level) -> bool {
    level == Level::Language || expected.exception() == actual.exception()
}

/// A line reports an exception if it starts with the name of one, perhaps after a count.
fn event(line: &[u8]) -> Event {
    let line = printable(line);
    let text = line.trim_start_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let first = pieces(text).next();
    match first {
        Some(name) if EXCEPTION_ENDINGS.iter().any(|it| name.ends_with(it)) => {
            let message = template(text[name.len()..].trim_start_matches(':'));
            Event::Exception { name: name.into(), message, is_caught: true }
        }
        _ => Event::Output(line),
    }
}

/// A message without its numbers, the names of types and functions, and what it quotes.
fn template(message: &str) -> String {
    let message = without_numbers(message.trim());
    let (mut text, mut rest) = (String::new(), &message[..]);
    while let Some(piece) = pieces(rest).next() {
        rest = &rest[piece.len()..];
        let last_word = text.rfind(' ').map_or(0, |it| it + 1);
        let is_class = piece.starts_with(char::is_uppercase) && piece != "N" && last_word > 0;
        if let ("'" | "\"", "" | "b" | "(" | "[") = (piece, &text[last_word..])
            && let Some(after) = after_quote(rest, piece)
        {
            text.truncate(text.trim_end_matches('b').len());
            text.push_str("'…'");
            rest = after;
        } else if is_word(piece) && rest.starts_with("()") {
            text.replace_range(last_word.., "…");
        } else if (is_class || TYPES.contains(&piece)) && !rest.starts_with('-') {
            text.push('…');
        } else {
            text.push_str(piece);
        }
    }
    text.chars().take(WIDTH).collect::<String>().trim_end().into()
}

/// What follows the quote that closes a quotation. One before a letter or a quote is within it.
fn after_quote<'a>(text: &'a str, quote: &str) -> Option<&'a str> {
    let mut tails = text.match_indices(quote).map(|(at, _)| &text[at + 1..]);
    tails.find(|tail| !tail.starts_with(quote) && !tail.starts_with(char::is_alphanumeric))
}

fn without_numbers(text: &str) -> String {
    let is_number = |piece: &str| piece.starts_with(|it: char| it.is_ascii_digit());
    pieces(text)
        .map(|piece| if is_number(piece) { "N" } else { piece })
        .collect::<String>()
        .replace("-N", "N")
}

/// The first pieces in which two lines differ.
fn differing_parts(old: &str, new: &str) -> (String, String) {
    let (mut old, mut new) = (pieces(old), pieces(new));
    loop {
        match (old.next(), new.next()) {
            (Some(one), Some(other)) if one == other => {}
            (one, other) => return [one, other].map(shape).into(),
        }
    }
}

/// Punctuation is all alike, since what follows a value changes as its surroundings shrink.
fn shape(piece: Option<&str>) -> String {
    piece.filter(|it| is_word(it)).map(without_numbers).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn symptom(expected: &str, actual: &str) -> Symptom {
        let outcome = |stdout: &str| Outcome { stdout: stdout.into(), ending: String::new() };
        Symptom::between(&outcome(expected), &outcome(actual), Level::Detail).unwrap()
    }

    #[test]
    fn what_surrounds_a_difference_is_no_part_of_it() {
        assert_eq!(
            symptom("a\n[1, True]\nb\n", "a\n[1, False]\nc\n"),
            symptom("True\n", "False\n")
        );
        assert_eq!(symptom("hook 1\nrest\n", "rest\n"), symptom("hook 22\n", ""));
        assert_ne!(symptom("True\n", "False\n"), symptom("1\n", "2\n"));
    }

    #[test]
    fn a_message_loses_its_particulars() {
        let found = symptom("[1]\n", "TypeError C.f() can't take 2 of 'a b', not int\n");
        assert_eq!(
            found.to_string(),
            "TypeError instead of no exception: …() can't take N of '…', not …"
        );
        assert!(found.speaks_for_itself());
    }

    #[test]
    fn the_message_of_an_ending_is_a_detail() {
        let outcome = |text| Outcome {
            stdout: Vec::new(),
            ending: format!("status: 1\nexception: KeyError: {text}\n"),
        };
        assert_eq!(Symptom::between(&outcome(1), &outcome(2), Level::Language), None);
        assert!(Symptom::between(&outcome(1), &outcome(2), Level::Detail).is_some());
    }
}
