//! What every declared item records: its docstring, its citation and its Rust path.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, ExprLit, Ident, Lit, Meta, Signature, Type, Visibility};

/// A function whose body is passed through unread, which keeps expansion quick.
pub struct Function {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub signature: Signature,
}

impl Parse for Function {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let attributes = input.call(Attribute::parse_outer)?;
        let function = Self { attributes, visibility: input.parse()?, signature: input.parse()? };
        input.parse::<TokenStream>()?;
        Ok(function)
    }
}

impl Function {
    pub fn parameters(&self) -> impl Iterator<Item = &syn::PatType> {
        self.signature.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Typed(parameter) => Some(parameter),
            syn::FnArg::Receiver(_) => None,
        })
    }

    /// A call of the function, with `?` if it can fail.
    pub fn call(&self, arguments: &[TokenStream]) -> TokenStream {
        let name = &self.signature.ident;
        match &self.signature.output {
            syn::ReturnType::Type(_, ty) if is_named(ty, "PyResult") => {
                quote!(#name(#(#arguments),*)?)
            }
            _ => quote!(#name(#(#arguments),*)),
        }
    }

    /// A type with the function's name, so that a table or a `use` of one finds the other.
    pub fn companion(&self, text_signature: Option<&str>, members: TokenStream) -> TokenStream {
        let (visibility, name) = (&self.visibility, &self.signature.ident);
        let item = describe(name, &self.attributes, text_signature);
        quote! {
            #[doc(hidden)]
            #[allow(non_camel_case_types)]
            #visibility enum #name {}

            impl ::pyspec_runtime::declare::Declared for #name {
                const ITEM: &'static ::pyspec_runtime::declare::Item = {
                    static ITEM: ::pyspec_runtime::declare::Item = #item;
                    &ITEM
                };
            }

            #[allow(clippy::all)]
            impl #name { #members }
        }
    }
}

/// Whether the last segment of a type's path is `name`.
pub fn is_named(ty: &Type, name: &str) -> bool {
    matches!(ty, Type::Path(path) if path.path.segments.last().is_some_and(|it| it.ident == name))
}

/// The `Item` for a doc comment. The docstring ends at the citation or at a line of `---`.
pub fn describe(name: &Ident, attributes: &[Attribute], signature: Option<&str>) -> TokenStream {
    let lines: Vec<String> = attributes.iter().filter_map(doc_line).collect();
    let citation = lines.iter().find_map(|line| line.strip_prefix("CPython: ")).unwrap_or("");
    let doc = lines
        .iter()
        .take_while(|line| !line.starts_with("CPython: ") && *line != "---")
        .filter(|line| !line.starts_with("```"))
        .fold(String::new(), |doc, line| doc + line + "\n");
    let (doc, name, signature) = (doc.trim_end(), name.to_string(), optional(signature));
    quote! {
        ::pyspec_runtime::declare::Item {
            module_path: module_path!(),
            rust_name: #name,
            citation: #citation,
            doc: #doc,
            text_signature: #signature,
        }
    }
}

pub fn optional(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

fn doc_line(attribute: &Attribute) -> Option<String> {
    let Meta::NameValue(pair) = &attribute.meta else { return None };
    let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = &pair.value else { return None };
    let text = pair.path.is_ident("doc").then(|| text.value())?;
    Some(text.strip_prefix(' ').unwrap_or(&text).to_owned())
}
