//! Declares built-ins and opcodes. The macros do the plumbing (argument parsing, stack traffic,
//! registration); all that a Python program can observe stays in plain Rust.
//!
//! `docs/writing-builtins.md` shows each of them in use.

mod builtin;
mod clinic;
mod item;
mod op;
mod signature;
mod slot;
mod trace;

use proc_macro::TokenStream;

fn finish(expansion: syn::Result<proc_macro2::TokenStream>) -> TokenStream {
    expansion.unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Gives a function a Python signature. The Rust parameter types choose the converters.
#[proc_macro_attribute]
pub fn clinic(attribute: TokenStream, function: TokenStream) -> TokenStream {
    finish(clinic::expand(attribute.into(), function.into()))
}

/// Makes a function fit a type slot, a getter or a setter.
#[proc_macro_attribute]
pub fn slot(_attribute: TokenStream, function: TokenStream) -> TokenStream {
    finish(slot::expand(function.into()))
}

/// Declares a built-in type, and the Rust payload of its instances.
#[proc_macro_attribute]
pub fn builtin_type(attribute: TokenStream, item: TokenStream) -> TokenStream {
    finish(builtin::expand_type(attribute.into(), item.into()))
}

/// Declares a native module.
#[proc_macro_attribute]
pub fn builtin_module(_attribute: TokenStream, item: TokenStream) -> TokenStream {
    finish(builtin::expand_module(item.into()))
}

/// Declares an instruction by its stack effect. `python::bytecodes` explains the parameters.
#[proc_macro_attribute]
pub fn op(attribute: TokenStream, function: TokenStream) -> TokenStream {
    finish(op::expand(attribute.into(), function.into()))
}

/// Visits and clears every field. `#[trace(skip)]` leaves a field out, and `#[trace(keep)]`
/// visits it but never clears it.
#[proc_macro_derive(Trace, attributes(trace))]
pub fn derive_trace(item: TokenStream) -> TokenStream {
    finish(trace::expand(item.into()))
}
