//! `#[derive(Trace)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Fields, Ident};

pub fn expand(tokens: TokenStream) -> syn::Result<TokenStream> {
    let input: DeriveInput = syn::parse2(tokens)?;
    let variants: Vec<(TokenStream, &Fields)> = match &input.data {
        Data::Struct(data) => vec![(quote!(Self), &data.fields)],
        Data::Enum(data) => {
            let path = |name| quote!(Self::#name);
            data.variants.iter().map(|variant| (path(&variant.ident), &variant.fields)).collect()
        }
        Data::Union(_) => return Err(syn::Error::new_spanned(input, "a union cannot be traced")),
    };
    let trace = quote!(::pyspec_runtime::kernel::Trace);
    let traverse = arms(&variants, &["skip"], |field| quote!(#trace::traverse(#field, _visit)));
    let clear =
        arms(&variants, &["skip", "keep"], |field| quote!(#trace::clear_references(#field)));
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        impl #generics #trace for #name #arguments #bounds {
            fn traverse(&self, _visit: &mut ::pyspec_runtime::kernel::Visitor<'_>) {
                match self { #traverse }
            }

            fn clear_references(&self) {
                match self { #clear }
            }
        }
    })
}

/// One arm for each variant, which applies `action` to the fields without one of the `marks`.
fn arms(
    variants: &[(TokenStream, &Fields)],
    marks: &[&str],
    action: impl Fn(&Ident) -> TokenStream,
) -> TokenStream {
    let is_marked = |attribute: &syn::Attribute| {
        attribute.path().is_ident("trace")
            && attribute.parse_args::<Ident>().is_ok_and(|mark| marks.iter().any(|it| mark == it))
    };
    let arm = |(path, fields): &(TokenStream, &Fields)| {
        let (members, bindings): (Vec<_>, Vec<_>) = (fields.members().zip(*fields).enumerate())
            .filter(|(_, (_, field))| !field.attrs.iter().any(is_marked))
            .map(|(index, (member, _))| (member, format_ident!("field{index}")))
            .unzip();
        let actions = bindings.iter().map(&action);
        quote!(#path { #(#members: #bindings,)* .. } => { #(#actions;)* })
    };
    variants.iter().map(arm).collect()
}
