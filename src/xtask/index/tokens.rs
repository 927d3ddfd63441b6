//! Cuts C into tokens, and does as much of the preprocessor's work as an index needs.

/// What the default build on Linux does not define. Code that needs one of these is skipped.
const UNDEFINED: &[&str] = &[
    "Py_GIL_DISABLED",
    "Py_DEBUG",
    "Py_STATS",
    "Py_TRACE_REFS",
    "Py_REF_DEBUG",
    "_Py_TIER2",
    "MS_WINDOWS",
    "_WIN32",
    "_MSC_VER",
    "__APPLE__",
    "__cplusplus",
    "__VXWORKS__",
];

#[derive(Clone)]
pub struct Token {
    /// A word, `##`, one mark, or just the quote of a literal.
    pub text: String,
    pub line: u32,
    /// How many braces are open around it. A brace is outside itself.
    pub depth: u32,
}

impl Token {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| is_word(c) && !c.is_ascii_digit())
    }
}

/// A `#define`: the name, any parameters and the body.
pub struct Macro {
    pub tokens: Vec<Token>,
    pub last_line: u32,
}

#[derive(Default)]
pub struct Source {
    pub tokens: Vec<Token>,
    pub macros: Vec<Macro>,
}

pub fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The length of the token, comment or space with which `text` starts.
fn lexeme_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    match bytes {
        [b'/', b'*', ..] => text[2..].find("*/").map_or(text.len(), |end| end + 4),
        [b'/', b'/', ..] => text.find('\n').unwrap_or(text.len()),
        [b'\\', b'\n', ..] | [b'#', b'#', ..] => 2,
        [quote @ (b'"' | b'\''), ..] => {
            let mut end = 1;
            while end < bytes.len() && bytes[end] != *quote && bytes[end] != b'\n' {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            // An apostrophe in the text of a directive is never closed.
            if bytes.get(end) == Some(quote) { end + 1 } else { 1 }
        }
        _ if text.starts_with(is_word) => text.find(|c| !is_word(c)).unwrap_or(text.len()),
        _ => text.chars().next().map_or(0, char::len_utf8),
    }
}

/// The tokens of each line, with continued lines joined, and the number of the line that ends it.
fn logical_lines(mut text: &str) -> Vec<(Vec<Token>, u32)> {
    let (mut lines, mut tokens, mut line) = (Vec::new(), Vec::new(), 1);
    while !text.is_empty() {
        let lexeme;
        (lexeme, text) = text.split_at(lexeme_length(text));
        match lexeme.as_bytes() {
            b"\n" => lines.push((std::mem::take(&mut tokens), line)),
            [b'/', b'*' | b'/', ..] | [b'\\' | b' ' | b'\t' | b'\r' | b'\x0c', ..] => {}
            [b'"' | b'\'', ..] => tokens.push(Token { text: lexeme[..1].into(), line, depth: 0 }),
            _ => tokens.push(Token { text: lexeme.into(), line, depth: 0 }),
        }
        line += lexeme.matches('\n').count() as u32;
    }
    lines.push((tokens, line));
    lines
}

/// Whether a condition holds, if that is known.
fn evaluate(condition: &[&str]) -> Option<bool> {
    let is_undefined = |name| UNDEFINED.contains(name);
    match condition {
        [_, "0"] => Some(false),
        ["ifdef", name] | [_, "defined", "(", name, ")"] if is_undefined(name) => Some(false),
        ["ifndef", name] | [_, "!", "defined", "(", name, ")"] if is_undefined(name) => Some(true),
        _ => None,
    }
}

/// An `#if` whose `#endif` has not come yet.
struct Conditional {
    /// Each branch starts again from this depth of braces.
    depth: u32,
    is_skipped: bool,
    /// An earlier branch is known to be the one that counts.
    is_decided: bool,
}

impl Conditional {
    fn enter_branch(&mut self, condition: &[&str]) {
        let holds = evaluate(condition);
        self.is_skipped = self.is_decided || holds == Some(false);
        self.is_decided |= holds == Some(true);
    }
}

/// Gives a token its depth, and moves `depth` past it.
pub fn nest(mut token: Token, depth: &mut u32) -> Token {
    *depth = depth.saturating_sub((token.text == "}").into());
    token.depth = *depth;
    *depth += u32::from(token.text == "{");
    token
}

pub fn scan(text: &str) -> Source {
    let (mut source, mut open, mut depth) = (Source::default(), Vec::<Conditional>::new(), 0);
    for (tokens, last_line) in logical_lines(text) {
        let is_skipped = open.iter().any(|conditional| conditional.is_skipped);
        let words: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
        match words[..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => {
                let mut conditional = Conditional { depth, is_skipped: false, is_decided: false };
                conditional.enter_branch(&words[1..]);
                open.push(conditional);
            }
            ["#", "elif" | "else", ..] => {
                if let Some(conditional) = open.last_mut() {
                    conditional.enter_branch(&words[1..]);
                    depth = if conditional.is_skipped { depth } else { conditional.depth };
                }
            }
            ["#", "endif", ..] => drop(open.pop()),
            _ if is_skipped => {}
            ["#", "define", _, ..] => {
                source.macros.push(Macro { tokens: tokens[2..].to_vec(), last_line })
            }
            ["#", ..] => {}
            _ => source.tokens.extend(tokens.into_iter().map(|token| nest(token, &mut depth))),
        }
    }
    source
}
