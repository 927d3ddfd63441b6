//! `#[derive(Trace)]`.
//!
//! A field may be marked `#[trace(…)]`: `skip` hides it, `keep` spares it from clearing, `last`
//! visits it after the others, and `attributes` makes it the payload's `AttributePlace`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Field, Fields, Ident};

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
    let fields = variants.iter().flat_map(|(_, fields)| fields.iter());
    let place = fields.filter(|field| is_marked(field, &["attributes"])).map(|field| &field.ident);
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        impl #generics #trace for #name #arguments #bounds {
            #(const ATTRIBUTE_PLACE: Option<fn(&Self) -> &::pyspec_runtime::kernel::AttributePlace> =
                Some(|this| &this.#place);)*

            fn traverse(&self, _visit: &mut ::pyspec_runtime::kernel::Visitor<'_>) {
                match self { #traverse }
            }

            fn clear_references(&self) {
                match self { #clear }
            }
        }
    })
}

fn is_marked(field: &Field, marks: &[&str]) -> bool {
    field.attrs.iter().any(|attribute| {
        attribute.path().is_ident("trace")
            && attribute.parse_args::<Ident>().is_ok_and(|mark| marks.iter().any(|it| mark == it))
    })
}

/// One arm for each variant, which applies `action` to the fields without one of the `marks`.
fn arms(
    variants: &[(TokenStream, &Fields)],
    marks: &[&str],
    action: impl Fn(&Ident) -> TokenStream,
) -> TokenStream {
    let arm = |(path, fields): &(TokenStream, &Fields)| {
        let mut fields: Vec<_> = fields.members().zip(*fields).collect();
        fields.retain(|(_, field)| !is_marked(field, marks));
        fields.sort_by_key(|(_, field)| is_marked(field, &["last"]));
        let (members, bindings): (Vec<_>, Vec<_>) = (fields.into_iter().enumerate())
            .map(|(index, (member, _))| (member, format_ident!("field{index}")))
            .unzip();
        let actions = bindings.iter().map(&action);
        quote!(#path { #(#members: #bindings,)* .. } => { #(#actions;)* })
    };
    variants.iter().map(arm).collect()
}
