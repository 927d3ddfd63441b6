//! `#[op]`: derives an instruction's stack traffic from its declared effect.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Expr, Ident, Pat, Token, Type, bracketed};

use crate::item::{Function, is_named};

/// `NAME | NAME…: inputs -- outputs`, deepest operand first.
struct Effect {
    opcodes: Vec<Ident>,
    inputs: Vec<Operand>,
    outputs: Vec<Operand>,
}

/// `name`, or `name[count]` for a run of operands.
struct Operand {
    name: Ident,
    count: Option<Expr>,
}

impl Parse for Effect {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut opcodes = vec![input.parse()?];
        while input.parse::<Option<Token![|]>>()?.is_some() {
            opcodes.push(input.parse()?);
        }
        input.parse::<Token![:]>()?;
        let inputs = operands(input)?;
        input.parse::<Token![-]>()?;
        input.parse::<Token![-]>()?;
        Ok(Self { opcodes, inputs, outputs: operands(input)? })
    }
}

fn operands(input: ParseStream) -> syn::Result<Vec<Operand>> {
    let mut operands = Vec::new();
    while let Some(name) = input.parse()? {
        let mut count = None;
        if input.peek(syn::token::Bracket) {
            let inside;
            bracketed!(inside in input);
            count = Some(inside.parse()?);
        }
        operands.push(Operand { name, count });
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(operands)
}

/// The number of operands in a list, as an expression in `oparg`.
fn total(operands: &[Operand]) -> TokenStream {
    let count = |it: &Operand| it.count.as_ref().map_or(quote!(1), ToTokens::to_token_stream);
    let counts = operands.iter().map(count);
    quote!({ let oparg = oparg as u32 as isize; (0 #(+ (#counts))*) as usize })
}

pub fn expand(attribute: TokenStream, tokens: TokenStream) -> syn::Result<TokenStream> {
    let effect: Effect = syn::parse2(attribute)?;
    let function: Function = syn::parse2(tokens.clone())?;
    let body = effect.body(&function)?;
    let (popped, pushed) = (total(&effect.inputs), total(&effect.outputs));
    let item = crate::item::describe(&function.signature.ident, &function.attributes, None);
    let can_raise = can_raise(&function);
    let handlers = effect.opcodes.iter().map(|opcode| {
        quote! {
            #[allow(unused, clippy::all)]
            impl Handler for Op<{ Opcode::#opcode as u16 }> {
                const ITEM: &'static crate::declare::Item = &#item;
                const CAN_RAISE: bool = #can_raise;

                fn stack_effect(oparg: usize) -> StackEffect {
                    StackEffect { popped: #popped, pushed: #pushed }
                }

                #[cfg_attr(not(debug_assertions), inline(always))]
                fn execute(machine: &mut Machine<'_>, oparg: usize) -> Result<(), Interrupt> {
                    const CACHES: usize = Opcode::#opcode.caches();
                    #body
                }
            }
        }
    });
    Ok(quote! {
        #[cfg_attr(not(debug_assertions), inline(always))]
        #tokens
        #(#handlers)*
    })
}

impl Effect {
    /// How many inputs, from the deepest, the instruction leaves where they are.
    fn kept(&self) -> usize {
        self.inputs.iter().zip(&self.outputs).take_while(|(a, b)| a.name == b.name).count()
    }

    /// Single inputs are popped before the call. If there is a run, or a parameter for them
    /// all, they stay on the stack until after it. Either way what the function did not take
    /// is dropped from the top down, and a failed guard leaves the stack as it was. Malformed
    /// code leaks what was popped, which keeps drops off its many exits.
    fn body(&self, function: &Function) -> syn::Result<TokenStream> {
        let (kept, consumed) = self.inputs.split_at(self.kept());
        let parameters: Vec<(&Ident, &Type)> = (function.parameters())
            .map(|parameter| match &*parameter.pat {
                Pat::Ident(pattern) => Ok((&pattern.ident, &*parameter.ty)),
                other => Err(syn::Error::new_spanned(other, "expected a name")),
            })
            .collect::<syn::Result<_>>()?;
        let in_place = consumed.iter().any(|it| it.count.is_some())
            || parameters.iter().any(|(_, ty)| is_window(ty));
        let popped = if in_place { &[] } else { consumed };
        let window = if in_place { &self.inputs[..] } else { kept };

        let arguments = parameters.iter().map(|&(name, ty)| argument(name, ty, popped, window));
        let (name, names) = (&function.signature.ident, popped.iter().map(|it| &it.name));
        let locals: Vec<_> = names.map(|name| format_ident!("{name}_operand")).collect();
        let top_down: Vec<_> = locals.iter().rev().collect();
        let unguard = is_guarded(function).then(|| {
            quote! {
                let outcome = match outcome {
                    Ok(outcome) => outcome,
                    Err(miss) => {
                        #(machine.push(::std::mem::ManuallyDrop::into_inner(#locals))?;)*
                        return Err(Interrupt::Miss(miss));
                    }
                };
            }
        });
        let is_owned = |local: &&&Ident| {
            let owner = |(name, ty): &(&Ident, &Type)| {
                **local == &format_ident!("{name}_operand") && !is_borrowed(ty)
            };
            parameters.iter().any(owner)
        };
        let dropped = top_down.iter().filter(|local| !is_owned(local));
        let wants_site = parameters.iter().any(|(name, _)| *name == "site");
        let site = wants_site.then(|| quote!(let site = machine.site(CACHES);));
        let wants_thread = parameters.iter().any(|(name, _)| *name == "thread");
        let thread = wants_thread.then(|| quote!(let thread = ThreadState::current();));
        let give_up = if can_raise(function) { quote!(drop) } else { quote!(machine.spend) };
        let discards = in_place && !returns_any(function, &["EnterExact"]);
        let (size, discarded) = (total(window), total(if discards { consumed } else { &[] }));
        Ok(quote! {
            #site
            #thread
            machine.skip(1 + CACHES);
            let (frame, variables) = (machine.frame(), machine.stack.variables());
            #(let mut #top_down = ::std::mem::ManuallyDrop::new(machine.pop()?);)*
            let window = machine.stack.top_mut(#size).or_malformed()?;
            let outcome = #name(#(#arguments),*);
            #unguard
            #(#give_up(::std::mem::ManuallyDrop::into_inner(#dropped));)*
            machine.discard(#discarded);
            Outcome::commit(outcome, machine)
        })
    }
}

/// The expression for one parameter, which is found by its name.
fn argument(name: &Ident, ty: &Type, popped: &[Operand], window: &[Operand]) -> TokenStream {
    if is_window(ty) {
        return quote!(window.into());
    }
    if popped.iter().any(|it| it.name == *name) {
        let local = format_ident!("{name}_operand");
        return match is_borrowed(ty) {
            true if is_mutable(ty) => {
                quote!(BorrowedMut::borrowed_mut(&mut #local).or_malformed()?)
            }
            true => quote!(Borrowed::borrowed(&#local).or_malformed()?),
            false => quote!(Owned::owned(#local).or_malformed()?),
        };
    }
    let Some(position) = window.iter().position(|it| it.name == *name) else {
        return name.to_token_stream();
    };
    let (start, end) = (total(&window[..position]), total(&window[..=position]));
    match window[position].count {
        None => quote!(window.get(#start).and_then(Borrowed::borrowed).or_malformed()?),
        Some(_) => {
            quote!(window.get(#start..#end).and_then(Object::all_present).or_malformed()?)
        }
    }
}

/// Whether the parameter takes all the inputs at once.
fn is_window(ty: &Type) -> bool {
    is_named(ty, "Window") || is_named(ty, "Call")
}

fn is_borrowed(ty: &Type) -> bool {
    ty.to_token_stream().to_string().contains('&')
}

fn is_mutable(ty: &Type) -> bool {
    matches!(ty, Type::Reference(reference) if reference.mutability.is_some())
}

/// Whether the function's result holds a `PyResult`, under that name or one of its aliases.
fn can_raise(function: &Function) -> bool {
    returns_any(function, &["PyResult", "Called", "Returned", "Jumped", "Instead"])
}

fn returns_any(function: &Function, names: &[&str]) -> bool {
    let output = function.signature.output.to_token_stream().to_string();
    names.iter().any(|name| output.contains(name))
}

fn is_guarded(function: &Function) -> bool {
    matches!(&function.signature.output, syn::ReturnType::Type(_, ty) if is_named(ty, "Guarded"))
}
