//! `#[builtin_type]` and `#[builtin_module]`: turn a table of names into a specification.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Expr, ExprStruct, Ident, ItemStatic, Member, Token};

use crate::item::{describe, optional};

/// `Payload`, `Payload, tag = NAME`, or `shares = Payload` for a second type with one payload.
struct Holds {
    payload: syn::Type,
    is_owner: bool,
    tag: Option<Ident>,
}

impl Parse for Holds {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let keyed = |input: ParseStream| {
            input.peek2(Token![=]) && input.parse::<Ident>().and(input.parse::<Token![=]>()).is_ok()
        };
        let is_owner = !keyed(input);
        let payload = input.parse()?;
        input.parse::<Option<Token![,]>>()?;
        let tag = keyed(input).then(|| input.parse()).transpose()?;
        Ok(Self { payload, is_owner, tag })
    }
}

impl Holds {
    fn payload_impl(&self, name: &Ident) -> Option<TokenStream> {
        let (payload, kernel) = (&self.payload, quote!(::pyspec_runtime::kernel));
        let tag = self.tag.iter();
        self.is_owner.then(|| {
            quote! {
                impl #kernel::Payload for #payload {
                    #(const TAG: #kernel::Tag<Self> = #kernel::tags::#tag;)*

                    #[inline(always)]
                    fn tag_slot() -> &'static #kernel::TagSlot<Self> {
                        static SLOT: #kernel::TagSlot<#payload> = #kernel::TagSlot::unassigned();
                        &SLOT
                    }

                    #[inline(always)]
                    fn builtin_type() -> &'static ::pyspec_runtime::objects::typeobject::BuiltinType {
                        &#name
                    }
                }
            }
        })
    }
}

fn table(item: &ItemStatic) -> syn::Result<impl Iterator<Item = (&Ident, &Expr)>> {
    let Expr::Struct(ExprStruct { fields, .. }) = &*item.expr else {
        return Err(syn::Error::new_spanned(&item.expr, "expected a table of fields"));
    };
    Ok(fields.iter().filter_map(|field| match &field.member {
        Member::Named(name) => Some((name, &field.expr)),
        Member::Unnamed(_) => None,
    }))
}

pub fn expand_type(attribute: TokenStream, tokens: TokenStream) -> syn::Result<TokenStream> {
    let holds: Holds = syn::parse2(attribute)?;
    let item: ItemStatic = syn::parse2(tokens)?;
    let runtime = quote!(::pyspec_runtime);
    let (mut fields, mut slots) = (Vec::new(), Vec::new());
    for (name, value) in table(&item)? {
        let key = name.to_string();
        if ["tp_", "nb_", "sq_", "mp_", "am_", "bf_"].iter().any(|it| key.starts_with(it)) {
            slots.push(quote!(#name: Some(#runtime::slot_of!(#value))));
            continue;
        }
        let value = match key.as_str() {
            "base" => quote!(Some(&#value)),
            "flags" => flags(value),
            "getset" => list(value, getset)?,
            "members" => list(value, |entry| member(entry, &holds.payload))?,
            "signature" | "populate" => quote!(Some(#value)),
            _ => common_field(&key, value)?,
        };
        fields.push(quote!(#name: #value));
    }
    let ItemStatic { attrs, vis, ident, ty, .. } = &item;
    let (description, payload_impl) = (describe(ident, attrs, None), holds.payload_impl(ident));
    Ok(quote! {
        #(#attrs)*
        #vis static #ident: #ty = <#ty>::new({
            #[allow(clippy::needless_update)]
            static SPEC: #runtime::declare::TypeSpec = #runtime::declare::TypeSpec {
                item: &#description,
                slots: #runtime::objects::typeobject::SlotTable {
                    #(#slots,)*
                    ..#runtime::objects::typeobject::SlotTable::EMPTY
                },
                #(#fields,)*
                ..#runtime::declare::TypeSpec::DEFAULT
            };
            &SPEC
        });
        #payload_impl
    })
}

pub fn expand_module(tokens: TokenStream) -> syn::Result<TokenStream> {
    let item: ItemStatic = syn::parse2(tokens)?;
    let mut fields = Vec::new();
    for (name, value) in table(&item)? {
        let value = match name.to_string().as_str() {
            "exec" => quote!(Some(#value)),
            "types" | "hidden_types" => list(value, |ty| Ok(quote!(&#ty)))?,
            key => common_field(key, value)?,
        };
        fields.push(quote!(#name: #value));
    }
    let ItemStatic { attrs, vis, ident, ty, .. } = &item;
    let description = describe(ident, attrs, None);
    Ok(quote! {
        #(#attrs)*
        #[allow(clippy::needless_update)]
        #vis static #ident: #ty = #ty { item: &#description, #(#fields,)* ..#ty::DEFAULT };
    })
}

fn common_field(key: &str, value: &Expr) -> syn::Result<TokenStream> {
    match key {
        "methods" => list(value, |entry| match entry {
            Expr::Path(function) => Ok(quote!(#function::DEF)),
            definition => Ok(quote!(#definition)),
        }),
        "unimplemented" => Ok(quote!(&#value)),
        _ => Ok(quote!(#value)),
    }
}

/// An array of entries, or any other expression for a slice.
fn list(
    value: &Expr,
    each: impl Fn(&Expr) -> syn::Result<TokenStream>,
) -> syn::Result<TokenStream> {
    let Expr::Array(array) = value else { return Ok(quote!(#value)) };
    let entries = array.elems.iter().map(each).collect::<syn::Result<Vec<_>>>()?;
    Ok(quote!(&[#(#entries),*]))
}

fn flags(value: &Expr) -> TokenStream {
    match value {
        Expr::Binary(both) => {
            let (left, right) = (flags(&both.left), flags(&both.right));
            quote!(#left.union(#right))
        }
        name => quote!(::pyspec_runtime::objects::typeobject::TypeFlags::#name),
    }
}

/// `("name", getter)` or `("name", getter, setter)`.
fn getset(entry: &Expr) -> syn::Result<TokenStream> {
    let Expr::Tuple(tuple) = entry else { return Ok(quote!(#entry)) };
    let (name, get) = first_two(entry, &tuple.elems)?;
    let set = optional(tuple.elems.get(2).map(|set| quote!(::pyspec_runtime::slot_of!(#set))));
    Ok(quote! {
        ::pyspec_runtime::declare::GetSetDef {
            name: #name,
            get: ::pyspec_runtime::slot_of!(#get),
            set: #set,
        }
    })
}

/// `MODE("name", PLACE)`, perhaps with a docstring as a third argument. A place is a field of the
/// payload, the index of a fixed field, or a closure over the payload.
fn member(entry: &Expr, payload: &syn::Type) -> syn::Result<TokenStream> {
    let Expr::Call(call) = entry else { return Ok(quote!(#entry)) };
    let declare = quote!(::pyspec_runtime::declare);
    let (name, place) = first_two(entry, &call.args)?;
    let this = quote!(<&#payload as #declare::Receiver>::receive(object)?);
    let place = match place {
        Expr::Lit(_) | Expr::Cast(_) => quote!(Fixed(#place)),
        Expr::Closure(closure) => {
            let (parameter, body) = (&closure.inputs, &closure.body);
            quote!(Computed(|object| { let #parameter = #this; Ok((#body).into()) }))
        }
        field => quote!(Payload(|object| Ok(&#this.#field))),
    };
    let mode = &call.func;
    let doc = call.args.get(2).map(|doc| quote!(.documented(#doc)));
    Ok(quote!(#declare::MemberDef::#mode(#name, #declare::Place::#place) #doc))
}

fn first_two<'a>(
    entry: &Expr,
    parts: &'a Punctuated<Expr, Token![,]>,
) -> syn::Result<(&'a Expr, &'a Expr)> {
    let both = parts.get(0).zip(parts.get(1));
    both.ok_or_else(|| syn::Error::new_spanned(entry, "expected a name and its accessor"))
}
