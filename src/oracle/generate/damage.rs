//! Spoils a valid program as a slip of the hand would.

use quickcheck::Gen;

use super::draft::Draft;
use super::grammar::Grammar;
use super::words::pieces;

#[derive(Clone, Copy)]
enum Slip {
    Drop,
    Double,
    Swap,
    Replace,
    Insert,
    CutLine,
    CutFile,
    Reindent,
    AddLine,
}

use Slip::*;

const SLIPS: [Slip; 14] = [
    Drop, Drop, Drop, Double, Swap, Replace, Replace, Insert, Insert, Insert, CutLine, CutFile,
    Reindent, AddLine,
];

/// The program with one slip or two. It may still be valid.
pub fn damage(mut source: String, grammar: &Grammar, random: &mut Gen) -> Option<String> {
    for _ in 0..*random.choose(&[1, 1, 1, 2])? {
        source = slip(&source, grammar, random)?;
    }
    Some(source)
}

fn slip(source: &str, grammar: &Grammar, random: &mut Gen) -> Option<String> {
    let mut pieces: Vec<&str> = pieces(source).collect();
    let tokens: Vec<usize> =
        (0..pieces.len()).filter(|&it| !pieces[it].trim().is_empty()).collect();
    let at = *random.choose(&tokens)?;
    let line_start = pieces[..at].iter().rposition(|&it| it == "\n").map_or(0, |it| it + 1);
    let line_end =
        pieces[at..].iter().position(|&it| it == "\n").map_or(pieces.len(), |it| at + it);
    let indent = Some(pieces[line_start]).filter(|it| it.trim().is_empty()).unwrap_or_default();

    let slip = *random.choose(&SLIPS)?;
    let stray = Draft::new(grammar, random, 0).write(if matches!(slip, AddLine) {
        "stray_line"
    } else {
        "stray"
    })?;
    match slip {
        Drop => _ = pieces.remove(at),
        Double => _ = pieces.splice(at..at, [pieces[at], " "]),
        Swap => pieces.swap(at, *tokens.iter().find(|&&next| next > at)?),
        Replace => pieces[at] = stray.trim_end(),
        Insert => _ = pieces.splice(at..at, [stray.trim_end(), " "]),
        CutLine => _ = pieces.drain(at..line_end),
        CutFile => pieces.truncate(at + 1),
        Reindent => {
            let old = line_start..line_start + usize::from(!indent.is_empty());
            pieces.splice(old, [*random.choose(&["", " ", "  ", "      ", "\t", "    \t"])?]);
        }
        AddLine => _ = pieces.splice(line_start..line_start, [indent, &stray]),
    }
    Some(pieces.concat())
}
