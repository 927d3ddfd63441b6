//! `#[slot]`: adapts a typed function to the untyped signature of a slot.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::Type;

use crate::item::{Function, is_named};

pub fn expand(tokens: TokenStream) -> syn::Result<TokenStream> {
    let function: Function = syn::parse2(tokens.clone())?;
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for (index, parameter) in function.parameters().enumerate() {
        let (name, ty) = (format_ident!("argument{index}"), &parameter.ty);
        if index == 0 && needs_downcast(ty) {
            parameters.push(quote!(#name: &::pyspec_runtime::kernel::Object));
            arguments.push(quote!(::pyspec_runtime::declare::Receiver::receive(#name)?));
        } else {
            parameters.push(quote!(#name: #ty));
            arguments.push(quote!(#name));
        }
    }
    let call = function.call(&arguments);
    let returned = name_lifetimes(returned_type(&function));
    let companion = function.companion(
        None,
        quote! {
            pub fn call<R>(#(#parameters),*) -> ::pyspec_runtime::python::errors::PyResult<R>
            where
                R: for<'returned> ::pyspec_runtime::declare::SlotOutput<#returned>,
            {
                Ok(R::from_returned(#call))
            }
        },
    );
    Ok(quote!(#tokens #companion))
}

fn needs_downcast(ty: &Type) -> bool {
    matches!(ty, Type::Reference(reference) if !is_named(&reference.elem, "Object"))
}

/// The return type, without its `PyResult`.
fn returned_type(function: &Function) -> TokenStream {
    let syn::ReturnType::Type(_, ty) = &function.signature.output else { return quote!(()) };
    let Type::Path(path) = &**ty else { return quote!(#ty) };
    match path.path.segments.last().map(|segment| &segment.arguments) {
        Some(syn::PathArguments::AngleBracketed(inner)) if is_named(ty, "PyResult") => {
            let inner = &inner.args;
            quote!(#inner)
        }
        _ => quote!(#ty),
    }
}

/// Spells out the lifetimes that a return type may elide, but a bound may not.
fn name_lifetimes(ty: TokenStream) -> TokenStream {
    let is =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark);
    let mut tokens = ty.into_iter().peekable();
    let mut named = TokenStream::new();
    while let Some(token) = tokens.next() {
        named.extend(match &token {
            TokenTree::Group(group) => {
                let group = Group::new(group.delimiter(), name_lifetimes(group.stream()));
                quote!(#group)
            }
            _ if is(&token, '&') && !tokens.peek().is_some_and(|next| is(next, '\'')) => {
                quote!(&'returned)
            }
            _ => quote!(#token),
        });
    }
    named
}
