//! Finds what a C file defines. It knows CPython's habits, and not all of C.

use super::Symbol;
use super::tokens::{Macro, Token, nest, scan};

/// Macros that stand before or after a declaration's name, and are neither calls nor the name.
const DECORATIONS: &[&str] = &[
    "Py_LOCAL",
    "Py_LOCAL_INLINE",
    "LOCAL",
    "PyAPI_FUNC",
    "PyAPI_DATA",
    "Py_DEPRECATED",
    "_Py_DEPRECATED_EXTERNALLY",
    "Py_GCC_ATTRIBUTE",
    "__attribute__",
    "_Py_ALIGN_AS",
    "Py_ALIGNED",
];

/// The forms in `Python/bytecodes.c` that define an opcode, a micro-op or a label.
const OPCODE_FORMS: &[&str] = &["inst", "op", "macro", "pseudo", "label"];

/// How deep one macro may expand into others.
const MAX_EXPANSIONS: u32 = 4;

pub fn in_c(text: &str, has_opcodes: bool) -> Vec<Symbol> {
    let source = scan(text);
    let mut finder = Finder { macros: &source.macros, symbols: Vec::new() };
    for definition in &source.macros {
        finder.add(&definition.tokens[0], definition.tokens[0].line, definition.last_line);
    }
    finder.declarations(&source.tokens, MAX_EXPANSIONS);
    if has_opcodes {
        finder.opcodes(&source.tokens);
    }
    finder.symbols
}

fn is(tokens: &[Token], index: usize, text: &str) -> bool {
    tokens.get(index).is_some_and(|token| token.text == text)
}

/// The index of the bracket that closes the one at `open`, or else the last index.
fn closing(tokens: &[Token], open: usize) -> usize {
    let mut parentheses = 0;
    let closes = |token: &Token| {
        parentheses += i32::from(token.text == "(") - i32::from(token.text == ")");
        match tokens[open].text.as_str() {
            "{" => token.text == "}" && token.depth <= tokens[open].depth,
            _ => parentheses == 0,
        }
    };
    tokens[open..].iter().position(closes).map_or(tokens.len() - 1, |length| open + length)
}

/// The arguments of a call, given what is between its parentheses.
fn arguments(tokens: &[Token]) -> Vec<&[Token]> {
    let mut parentheses = 0;
    let separates = |token: &Token| {
        parentheses += i32::from(token.text == "(") - i32::from(token.text == ")");
        token.text == "," && parentheses == 0
    };
    tokens.split(separates).collect()
}

/// The body of a macro with its parameters replaced, and its pieces pasted together.
fn expand(definition: &[Token], given: &[&[Token]]) -> Vec<Token> {
    let end = closing(definition, 1);
    let parameters = arguments(&definition[2..end.max(2)]);
    let (mut expansion, mut depth) = (Vec::<Token>::new(), 0);
    for (index, token) in
        definition.iter().enumerate().skip(end + 1).filter(|(_, it)| it.text != "##")
    {
        let argument = parameters.iter().zip(given).find(|(name, _)| is(name, 0, &token.text));
        let mut pieces = argument.map_or(std::slice::from_ref(token), |(_, value)| value).iter();
        if is(definition, index - 1, "##")
            && let (Some(last), Some(piece)) = (expansion.last_mut(), pieces.next())
        {
            last.text += &piece.text;
        }
        expansion.extend(pieces.map(|piece| nest(piece.clone(), &mut depth)));
    }
    expansion
}

struct Finder<'a> {
    macros: &'a [Macro],
    symbols: Vec<Symbol>,
}

impl Finder<'_> {
    fn add(&mut self, name: &Token, first: u32, last: u32) {
        if name.is_name() {
            self.symbols.push(Symbol { name: name.text.clone(), lines: first..=last });
        }
    }

    fn declarations(&mut self, mut tokens: &[Token], expansions: u32) {
        while !tokens.is_empty() {
            let last =
                self.macro_call(tokens, expansions).unwrap_or_else(|| self.declaration(tokens));
            tokens = &tokens[last + 1..];
        }
    }

    /// If the tokens start with a call of a macro, credits its lines with what it defines and
    /// returns the index of its end.
    fn macro_call(&mut self, tokens: &[Token], expansions: u32) -> Option<usize> {
        let name = &tokens[0];
        if !name.is_name() || !is(tokens, 1, "(") || DECORATIONS.contains(&&*name.text) {
            return None;
        }
        let end = closing(tokens, 1);
        if is(tokens, end + 1, "{") || is(tokens, end + 1, "(") {
            return None;
        }
        let is_called = |it: &&Macro| it.tokens[0].text == name.text && is(&it.tokens, 1, "(");
        let definition = self.macros.iter().filter(is_called).rfind(|it| it.last_line < name.line);
        if let Some(definition) = definition.filter(|_| expansions > 0) {
            let mut expansion = expand(&definition.tokens, &arguments(&tokens[2..end.max(2)]));
            expansion.iter_mut().for_each(|token| token.line = name.line);
            let known = self.symbols.len();
            self.declarations(&expansion, expansions - 1);
            self.symbols[known..].iter_mut().for_each(|it| it.lines = name.line..=tokens[end].line);
        }
        Some(end)
    }

    /// Reads one function or one statement, and returns the index of its end.
    fn declaration(&mut self, tokens: &[Token]) -> usize {
        // What stands outside all brackets, and the opening brackets themselves, up to any `=`.
        let (mut outline, mut has_value, mut index) = (Vec::<usize>::new(), false, 0);
        while index < tokens.len() && !is(tokens, index, ";") {
            let text = tokens[index].text.as_str();
            let is_decoration = DECORATIONS.contains(&text) && is(tokens, index + 1, "(");
            let end = match text {
                _ if is_decoration => closing(tokens, index + 1),
                "(" | "{" => closing(tokens, index),
                _ => index,
            };
            match outline[..] {
                [.., name, parameters]
                    if text == "{" && !has_value && is(tokens, parameters, "(") =>
                {
                    // A template names its functions `PREFIX(name)`.
                    let name = &tokens[name + usize::from(is(tokens, name, "("))];
                    self.add(name, name.line, tokens[end].line);
                    return end;
                }
                [.., keyword, tag]
                    if text == "{"
                        && ["struct", "union", "enum"].contains(&&*tokens[keyword].text) =>
                {
                    self.add(&tokens[tag], tokens[tag].line, tokens[end].line);
                }
                _ => {}
            }
            has_value |= text == "=";
            outline.extend((!has_value && !is_decoration).then_some(index));
            index = end + 1;
        }
        let end = index.min(tokens.len() - 1);
        if let Some(name) = declared_name(tokens, &outline) {
            self.add(name, tokens[0].line, tokens[end].line);
        }
        end
    }

    fn opcodes(&mut self, tokens: &[Token]) {
        for start in 0..tokens.len() {
            if !OPCODE_FORMS.contains(&&*tokens[start].text) || !is(tokens, start + 1, "(") {
                continue;
            }
            let next = closing(tokens, start + 1) + 1;
            let is_end = |token: &&Token| {
                token.depth == tokens[start].depth
                    && token.text == if is(tokens, next, "{") { "}" } else { ";" }
            };
            if let Some(end) = tokens[next..].iter().find(is_end) {
                self.add(&tokens[start + 2], tokens[start].line, end.line);
            }
        }
    }
}

/// The variable or type that a statement defines. Prototypes and forward declarations have none.
fn declared_name<'a>(tokens: &'a [Token], outline: &[usize]) -> Option<&'a Token> {
    if ["extern", "PyAPI_DATA"].iter().any(|word| is(tokens, 0, word)) {
        return None;
    }
    let before_bounds = outline.split(|&index| is(tokens, index, "[")).next()?;
    match *before_bounds {
        [.., pointer, _] if is(tokens, pointer, "(") && is(tokens, pointer + 1, "*") => {
            tokens.get(pointer + 2)
        }
        [.., before, _] if is(tokens, before, "struct") => None,
        [_, .., name] => Some(&tokens[name]),
        _ => None,
    }
}
