//! The kinds of token: `Grammar/Tokens` and `Parser/token.c`, and the keywords of the grammar.

use crate::ast::Location;

/// A hash under which no two keywords collide. The word is not empty.
const fn place_of_word(word: &[u8]) -> usize {
    (word[0] as usize + word[word.len() - 1] as usize * 11 + word.len()) % 256
}

macro_rules! define_tokens {
    (
        tokens { $($token:ident $token_name:literal $token_letter:literal,)* }
        operators { $($operator:ident $operator_text:literal $operator_letter:literal,)* }
        tokens { $($late:ident $late_name:literal $late_letter:literal,)* }
        keywords { $($keyword:ident $keyword_text:literal $keyword_letter:literal,)* }
    ) => {
        /// The kinds before the keywords have the numbers of Python's `token` module.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Kind { $($token,)* $($operator,)* $($late,)* $($keyword,)* }

        impl Kind {
            /// The character that stands for the token in `spec/python.pest`.
            pub(crate) fn letter(self) -> char {
                match self {
                    $(Self::$token => $token_letter,)*
                    $(Self::$operator => $operator_letter,)*
                    $(Self::$late => $late_letter,)*
                    $(Self::$keyword => $keyword_letter,)*
                }
            }

            /// The kind that CPython's grammar writes as `name`, such as `NEWLINE`.
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($token_name => Some(Self::$token),)*
                    $($late_name => Some(Self::$late),)*
                    _ => None,
                }
            }

            /// The text of an operator or a keyword.
            #[cfg(test)]
            pub(crate) fn spelling(self) -> &'static [u8] {
                match self {
                    $(Self::$operator => $operator_text,)*
                    $(Self::$keyword => $keyword_text,)*
                    _ => b"",
                }
            }

            /// CPython: Parser/token.c:84 _PyToken_OneChar
            pub(crate) fn of_operator(text: &[u8]) -> Option<Self> {
                match text {
                    $($operator_text => Some(Self::$operator),)*
                    b"<>" => Some(Self::NotEqual),
                    _ => None,
                }
            }

            /// CPython: Parser/pegen.c:163 _get_keyword_or_name_type
            pub(crate) fn of_word(text: &[u8]) -> Self {
                const KEYWORDS: [Option<(&[u8], Kind)>; 256] = {
                    let mut table = [None; 256];
                    $(
                        let place = &mut table[place_of_word($keyword_text)];
                        assert!(place.replace(($keyword_text as &[u8], Kind::$keyword)).is_none());
                    )*
                    table
                };
                match KEYWORDS[place_of_word(text)] {
                    Some((keyword, kind)) if keyword == text => kind,
                    _ => Self::Name,
                }
            }
        }
    };
}

define_tokens! {
    tokens {
        EndMarker "ENDMARKER" '$',
        Name "NAME" 'a',
        Number "NUMBER" '0',
        String "STRING" '5',
        Newline "NEWLINE" '#',
        Indent "INDENT" '`',
        Dedent "DEDENT" '\'',
    }
    operators {
        LPar b"(" '(',
        RPar b")" ')',
        LSqb b"[" '[',
        RSqb b"]" ']',
        Colon b":" ':',
        Comma b"," ',',
        Semi b";" ';',
        Plus b"+" 'g',
        Minus b"-" 'h',
        Star b"*" 'i',
        Slash b"/" 'k',
        VBar b"|" 'l',
        Amper b"&" 'n',
        Less b"<" 't',
        Greater b">" 't',
        Equal b"=" '=',
        Dot b"." '.',
        Percent b"%" 'n',
        LBrace b"{" '{',
        RBrace b"}" '}',
        EqEqual b"==" 't',
        NotEqual b"!=" 't',
        LessEqual b"<=" 't',
        GreaterEqual b">=" 't',
        Tilde b"~" 'f',
        Circumflex b"^" 'n',
        LeftShift b"<<" 'n',
        RightShift b">>" 'n',
        DoubleStar b"**" 'j',
        PlusEqual b"+=" '+',
        MinEqual b"-=" '+',
        StarEqual b"*=" '+',
        SlashEqual b"/=" '+',
        PercentEqual b"%=" '+',
        AmperEqual b"&=" '+',
        VBarEqual b"|=" '+',
        CircumflexEqual b"^=" '+',
        LeftShiftEqual b"<<=" '+',
        RightShiftEqual b">>=" '+',
        DoubleStarEqual b"**=" '+',
        DoubleSlash b"//" 'n',
        DoubleSlashEqual b"//=" '+',
        At b"@" 'm',
        AtEqual b"@=" '+',
        RArrow b"->" '>',
        Ellipsis b"..." '4',
        ColonEqual b":=" '%',
        Exclamation b"!" '!',
    }
    tokens {
        Op "OP" '?',
        TypeIgnore "TYPE_IGNORE" '?',
        TypeComment "TYPE_COMMENT" '&',
        SoftKeyword "SOFT_KEYWORD" '?',
        FStringStart "FSTRING_START" '6',
        FStringMiddle "FSTRING_MIDDLE" '8',
        FStringEnd "FSTRING_END" '9',
        TStringStart "TSTRING_START" '7',
        TStringMiddle "TSTRING_MIDDLE" '8',
        TStringEnd "TSTRING_END" '9',
        Comment "COMMENT" '?',
        Nl "NL" '?',
        ErrorToken "ERRORTOKEN" '?',
    }
    keywords {
        False b"False" '1',
        None b"None" '2',
        True b"True" '3',
        Async b"async" 'A',
        Class b"class" 'B',
        Def b"def" 'C',
        For b"for" 'D',
        If b"if" 'E',
        Try b"try" 'F',
        While b"while" 'G',
        With b"with" 'H',
        Assert b"assert" 'I',
        Break b"break" 'J',
        Continue b"continue" 'K',
        Del b"del" 'L',
        From b"from" 'M',
        Global b"global" 'N',
        Import b"import" 'O',
        Nonlocal b"nonlocal" 'P',
        Pass b"pass" 'Q',
        Raise b"raise" 'R',
        Return b"return" 'S',
        As b"as" 'T',
        Await b"await" 'U',
        Elif b"elif" 'V',
        Else b"else" 'W',
        Except b"except" 'X',
        Finally b"finally" 'Y',
        Lambda b"lambda" 'Z',
        And b"and" 'o',
        Or b"or" 'p',
        In b"in" 'q',
        Is b"is" 'r',
        Not b"not" 's',
        Yield b"yield" 'u',
        Case b"case" 'b',
        Match b"match" 'c',
        Type b"type" 'd',
        Underscore b"_" 'e',
    }
}

impl Kind {
    pub(crate) fn is_soft_keyword(self) -> bool {
        self >= Self::Case
    }

    pub(crate) const NAMES: [Self; 5] =
        [Self::Name, Self::Case, Self::Match, Self::Type, Self::Underscore];

    pub(crate) fn is_name(self) -> bool {
        self == Self::Name || self.is_soft_keyword()
    }

    /// Whether the token may run over several lines.
    pub(crate) fn is_string_literal(self) -> bool {
        matches!(self, Self::String | Self::FStringMiddle | Self::TStringMiddle)
    }

    pub(crate) fn is_layout(self) -> bool {
        matches!(self, Self::EndMarker | Self::Newline | Self::Indent | Self::Dedent)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// How many brackets are open after it.
    pub level: u8,
    /// Where its text lies in the tokenizer's buffer.
    pub start: usize,
    pub end: usize,
    /// Both columns are -1 in a token that has no text.
    pub loc: Location,
}
