//! The Python signature inside `#[clinic(...)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Expr, ExprLit, Ident, Lit, LitStr, Token, parenthesized};

pub struct Signature {
    pub name: String,
    /// `self`, `cls` or `module`, if the function takes it.
    pub receiver: Option<String>,
    pub parameters: Vec<Parameter>,
    /// Written `name(..)`: the function parses its own arguments.
    pub is_raw: bool,
    /// The parameters as Python writes them.
    pieces: Vec<String>,
}

pub struct Parameter {
    pub name: String,
    pub kind: Kind,
    pub default: Option<Default>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    PositionalOnly,
    Ordinary,
    KeywordOnly,
    VarPositional,
    VarKeyword,
}

pub enum Default {
    /// Written `?`: Python has no way to spell it.
    Unrepresentable,
    Value(Box<Expr>),
}

impl Parse for Signature {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let name = if input.peek(LitStr) { input.parse::<LitStr>()?.value() } else { word(input)? };
        let (parameters, pieces) = (Vec::new(), Vec::new());
        let mut signature = Self { name, receiver: None, parameters, is_raw: false, pieces };
        let list;
        parenthesized!(list in input);
        let mut kind = Kind::Ordinary;
        while !list.is_empty() {
            signature.parse_piece(&list, &mut kind)?;
            if !list.is_empty() {
                list.parse::<Token![,]>()?;
            }
        }
        Ok(signature)
    }
}

fn word(input: ParseStream) -> syn::Result<String> {
    Ok(input.call(Ident::parse_any)?.unraw().to_string())
}

impl Signature {
    fn parse_piece(&mut self, list: ParseStream, kind: &mut Kind) -> syn::Result<()> {
        if list.parse::<Option<Token![..]>>()?.is_some() {
            self.is_raw = true;
        } else if list.parse::<Option<Token![/]>>()?.is_some() {
            self.parameters.iter_mut().for_each(|it| it.kind = Kind::PositionalOnly);
            self.pieces.push("/".into());
        } else if list.parse::<Option<Token![*]>>()?.is_some() {
            *kind = Kind::KeywordOnly;
            let (stars, kind) = match list.parse::<Option<Token![*]>>()? {
                Some(_) => ("**", Kind::VarKeyword),
                None => ("*", Kind::VarPositional),
            };
            let name = if list.peek(Token![,]) { String::new() } else { word(list)? };
            self.pieces.push(format!("{stars}{name}"));
            if !name.is_empty() {
                self.parameters.push(Parameter { name, kind, default: None });
            }
        } else {
            let name = word(list)?;
            let is_first = self.pieces.is_empty() && self.receiver.is_none();
            let has_default = list.parse::<Option<Token![=]>>()?.is_some();
            if is_first && !has_default && ["self", "cls", "module"].contains(&name.as_str()) {
                self.receiver = Some(name);
                return Ok(());
            }
            let default = has_default.then(|| list.parse::<Default>()).transpose()?;
            let suffix = default.as_ref().map(|value| format!("={}", value.text()));
            self.pieces.push(name.clone() + &suffix.unwrap_or_default());
            self.parameters.push(Parameter { name, kind: *kind, default });
        }
        Ok(())
    }

    /// The `__text_signature__`, with `bound` (such as `$self`) as its first parameter.
    pub fn text(&self, bound: Option<&str>) -> String {
        let mut pieces: Vec<&str> = self.pieces.iter().map(String::as_str).collect();
        match bound {
            Some(bound) if pieces.contains(&"/") => pieces.insert(0, bound),
            Some(bound) => drop(pieces.splice(0..0, [bound, "/"])),
            None if pieces.first() == Some(&"/") => drop(pieces.remove(0)),
            None => {}
        }
        format!("({})", pieces.join(", "))
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.parameters.iter().any(|parameter| parameter.kind == kind)
    }

    /// The parameters that take one argument each.
    pub fn named(&self) -> impl Iterator<Item = &Parameter> {
        let is_variadic = |kind| matches!(kind, Kind::VarPositional | Kind::VarKeyword);
        self.parameters.iter().filter(move |parameter| !is_variadic(parameter.kind))
    }
}

impl Parse for Default {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        match input.parse::<Option<Token![?]>>()? {
            Some(_) => Ok(Self::Unrepresentable),
            None => Ok(Self::Value(input.parse()?)),
        }
    }
}

impl Default {
    /// The default as Python writes it.
    pub fn text(&self) -> String {
        let Self::Value(value) = self else { return "<unrepresentable>".into() };
        match &**value {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
                format!("'{}'", text.value().as_bytes().escape_ascii())
            }
            Expr::Lit(ExprLit { lit: Lit::ByteStr(bytes), .. }) => {
                format!("b'{}'", bytes.value().escape_ascii())
            }
            other => other.to_token_stream().to_string().replace(' ', ""),
        }
    }

    /// The default as a Rust value that converts into an object.
    pub fn rust_value(&self) -> TokenStream {
        match (self, self.text().as_str()) {
            (Self::Unrepresentable, _) | (_, "None") => quote!(()),
            (_, "True") => quote!(true),
            (_, "False") => quote!(false),
            (_, "sys.maxsize") => quote!(isize::MAX),
            (_, "()") => quote!(::pyspec_runtime::objects::tupleobject::Tuple::empty()),
            (Self::Value(value), text) if text.starts_with("b'") => {
                quote!(::pyspec_runtime::objects::bytesobject::Bytes::new(#value))
            }
            (Self::Value(value), _) => quote!(#value),
        }
    }
}
