//! `#[clinic]`: binds and converts arguments, choosing the calling convention and the wording
//! of errors as Argument Clinic does.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Expr, Ident, LitStr, Path, Token, Type};

use crate::item::{Function, is_named};
use crate::signature::{Default, Kind, Parameter, Signature};

/// The whole attribute.
struct Clinic {
    signature: Signature,
    options: Options,
}

#[derive(std::default::Default)]
struct Options {
    /// `new = TYPE` or `init = TYPE`: the function is that slot of that type.
    constructor: Option<(Ident, Path)>,
    is_static: bool,
    /// The C function is `METH_VARARGS`.
    varargs: bool,
    /// The C function calls `PyArg_ParseTuple` or `PyArg_ParseTupleAndKeywords`.
    parse_tuple: bool,
    /// The C function takes keywords, though no parameter has a name.
    keywords: bool,
    /// The C function is `METH_METHOD`, and so takes keywords whatever its parameters.
    defining_class: bool,
    /// The C function does not check that its keywords are strings.
    any_keywords: bool,
    /// The name in errors, where it is not the function's. An empty one stands for none.
    error_name: Option<String>,
    /// `signature = "(...)"` or `signature = None`.
    text_signature: Option<Option<String>>,
}

impl Parse for Clinic {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (signature, mut options) = (input.parse()?, Options::default());
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let option = input.call(Ident::parse_any)?;
            input.parse::<Option<Token![=]>>()?;
            match option.to_string().as_str() {
                "new" | "init" => options.constructor = Some((option, input.parse()?)),
                "staticmethod" => options.is_static = true,
                "varargs" => options.varargs = true,
                "parse_tuple" => (options.varargs, options.parse_tuple) = (true, true),
                "keywords" => options.keywords = true,
                "defining_class" => (options.keywords, options.defining_class) = (true, true),
                "any_keywords" => options.any_keywords = true,
                "error_name" => options.error_name = Some(input.parse::<LitStr>()?.value()),
                "signature" => {
                    let text = syn::parse2::<LitStr>(quote::ToTokens::to_token_stream(
                        &input.parse::<Expr>()?,
                    ));
                    options.text_signature = Some(text.ok().map(|text| text.value()));
                }
                _ => return Err(syn::Error::new_spanned(option, "unknown option")),
            }
        }
        Ok(Self { signature, options })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Convention {
    NoArgs,
    One,
    Fast,
    FastKeywords,
}

pub fn expand(attribute: TokenStream, tokens: TokenStream) -> syn::Result<TokenStream> {
    let clinic: Clinic = syn::parse2(attribute)?;
    let function: Function = syn::parse2(tokens.clone())?;
    let body = clinic.body(&function)?;
    let members = match &clinic.options.constructor {
        Some((slot, ty)) => clinic.constructor(slot, ty, &body),
        None => clinic.method(&function, &body),
    };
    let companion = function.companion(clinic.text_signature().as_deref(), members);
    Ok(quote!(#tokens #companion))
}

impl Clinic {
    fn takes_keywords(&self) -> bool {
        let kinds = [Kind::Ordinary, Kind::KeywordOnly, Kind::VarKeyword];
        self.options.keywords || kinds.into_iter().any(|kind| self.signature.has(kind))
    }

    fn convention(&self, function: &Function) -> Convention {
        let takes_args = function.parameters().last().is_some_and(|it| is_named(&it.ty, "Args"));
        if self.takes_keywords() || self.signature.is_raw && takes_args {
            return Convention::FastKeywords;
        }
        if self.signature.is_raw || self.options.varargs || self.options.constructor.is_some() {
            return Convention::Fast;
        }
        match self.signature.parameters.as_slice() {
            [] => Convention::NoArgs,
            [Parameter { kind: Kind::PositionalOnly, default: None, .. }] => Convention::One,
            _ => Convention::Fast,
        }
    }

    fn text_signature(&self) -> Option<String> {
        if let Some(given) = &self.options.text_signature {
            return given.clone();
        }
        let bound = match self.signature.receiver.as_deref() {
            _ if self.options.is_static || self.options.constructor.is_some() => None,
            Some("self") => Some("$self"),
            Some("cls") => Some("$type"),
            _ => Some("$module"),
        };
        (!self.signature.is_raw).then(|| self.signature.text(bound))
    }

    fn error_name(&self) -> &str {
        self.options.error_name.as_ref().unwrap_or(&self.signature.name)
    }

    fn method(&self, function: &Function, body: &TokenStream) -> TokenStream {
        let object = quote!(::pyspec_runtime::kernel::Object);
        let (variant, parameter) = match self.convention(function) {
            Convention::NoArgs => (quote!(NoArgs), quote!()),
            Convention::One => (quote!(One), quote!(bound0: &#object)),
            Convention::Fast => (quote!(Fast), quote!(positional: &[#object])),
            Convention::FastKeywords => {
                (quote!(FastKeywords), quote!(args: ::pyspec_runtime::objects::call::Args<'_>))
            }
        };
        let binding = match self.signature.receiver.as_deref() {
            _ if self.options.is_static => quote!(Static),
            Some("cls") => quote!(Class),
            _ => quote!(Instance),
        };
        let name = &self.signature.name;
        let Options { varargs, defining_class, any_keywords, .. } = self.options;
        quote! {
            pub const DEF: ::pyspec_runtime::declare::MethodDef = ::pyspec_runtime::declare::MethodDef {
                name: #name,
                convention: ::pyspec_runtime::declare::Convention::#variant(Self::call),
                binding: ::pyspec_runtime::declare::Binding::#binding,
                varargs: #varargs,
                defining_class: #defining_class,
                any_keywords: #any_keywords,
                item: <Self as ::pyspec_runtime::declare::Declared>::ITEM,
            };

            fn call(_receiver: &#object, #parameter) -> ::pyspec_runtime::python::errors::PyResult<#object> {
                Ok(#object::from({ #body }))
            }
        }
    }

    fn constructor(&self, slot: &Ident, ty: &Path, body: &TokenStream) -> TokenStream {
        let (object, name) = (quote!(::pyspec_runtime::kernel::Object), self.error_name());
        let check = format_ident!("check_no_keywords_for_{slot}");
        let prelude = (!self.takes_keywords() && !self.signature.is_raw).then(
            || quote!(::pyspec_runtime::python::getargs::#check(#name, &#ty, _receiver, args)?;),
        );
        let output = if slot == "new" { object.clone() } else { quote!(()) };
        quote! {
            pub fn call(_receiver: &#object, args: ::pyspec_runtime::objects::call::Args<'_>)
                -> ::pyspec_runtime::python::errors::PyResult<#output>
            {
                #prelude
                let positional = args.positional();
                let _ = (positional, &#ty);
                Ok(<#output>::from({ #body }))
            }
        }
    }

    /// Binds and converts the arguments, and calls the function.
    fn body(&self, function: &Function) -> syn::Result<TokenStream> {
        let convention = self.convention(function);
        let mut types = function.parameters().map(|parameter| &*parameter.ty);
        let mut arguments = Vec::new();
        if self.signature.receiver.is_some() {
            types.next();
            arguments.push(quote!(::pyspec_runtime::declare::Receiver::receive(_receiver)?));
        }
        if self.signature.is_raw {
            let takes_args = convention == Convention::FastKeywords;
            arguments.push(if takes_args { quote!(args) } else { quote!(positional) });
            return Ok(function.call(&arguments));
        }
        let (mut index, mut early) = (0, Vec::new());
        for parameter in &self.signature.parameters {
            let missing = format!("no Rust parameter for `{}`", parameter.name);
            let ty = types.next().ok_or_else(|| syn::Error::new(Span::call_site(), missing))?;
            arguments.push(match parameter.kind {
                Kind::VarPositional if convention == Convention::Fast => {
                    quote!(positional.get(#index..).unwrap_or_default())
                }
                Kind::VarPositional => quote!(args.positional().get(#index..).unwrap_or_default()),
                Kind::VarKeyword => quote!(args.keywords()),
                _ => {
                    let (bound, value) =
                        (format_ident!("bound{index}"), self.convert(parameter, index, ty));
                    early.push(quote!(if #bound.is_some() { let _: #ty = #value; }));
                    index += 1;
                    value
                }
            });
        }
        let (bind, call) = (self.bind(convention, &early), function.call(&arguments));
        Ok(quote!(#bind #call))
    }

    /// Declares `SIGNATURE` and, for each named parameter, an `Option<&Object>`.
    ///
    /// `PyArg_ParseTupleAndKeywords` converts as it binds, so there the `early` conversions run
    /// before an error in binding is reported.
    fn bind(&self, convention: Convention, early: &[TokenStream]) -> TokenStream {
        let getargs = quote!(::pyspec_runtime::python::getargs);
        let named: Vec<_> = self.signature.named().collect();
        let count = |test: &dyn Fn(&Parameter) -> bool| named.iter().filter(|it| test(it)).count();
        let positional_only = count(&|it| it.kind == Kind::PositionalOnly);
        let positional = count(&|it| it.kind != Kind::KeywordOnly);
        let required = count(&|it| it.kind != Kind::KeywordOnly && it.default.is_none());
        let required_keywords = count(&|it| it.kind == Kind::KeywordOnly && it.default.is_none());
        let names = named.iter().map(|parameter| &parameter.name);
        let bound: Vec<_> = (0..named.len()).map(|index| format_ident!("bound{index}")).collect();
        let (name, parse_tuple) = (self.error_name(), self.options.parse_tuple);
        let variadic = self.signature.has(Kind::VarPositional);
        let unpack = match convention {
            Convention::NoArgs => return quote!(),
            _ if self.options.defining_class && self.signature.parameters.is_empty() => {
                return quote!(#getargs::check_no_arguments(#name, args)?;);
            }
            Convention::One => quote!([Some(bound0)]),
            Convention::Fast => quote!(SIGNATURE.unpack_positional(positional)?),
            _ if self.signature.has(Kind::VarKeyword) => {
                quote!(SIGNATURE.unpack_positional(args.positional())?)
            }
            Convention::FastKeywords if parse_tuple => quote! {
                match SIGNATURE.unpack_keywords(args) {
                    Ok(bound) => bound,
                    Err(error) => {
                        let [#(#bound),*] = SIGNATURE.bound_before_error(args);
                        #(#early)*
                        return Err(error);
                    }
                }
            },
            Convention::FastKeywords => quote!(SIGNATURE.unpack_keywords(args)?),
        };
        quote! {
            static SIGNATURE: #getargs::Signature = #getargs::Signature {
                function: #name,
                names: &[#(#names),*],
                positional_only: #positional_only,
                positional: #positional,
                required: #required,
                required_keywords: #required_keywords,
                variadic: #variadic,
                parse_tuple: #parse_tuple,
            };
            let _ = &SIGNATURE;
            let [#(#bound),*] = #unpack;
        }
    }

    fn convert(&self, parameter: &Parameter, index: usize, ty: &Type) -> TokenStream {
        let bound = format_ident!("bound{index}");
        let Some(default) = &parameter.default else {
            return quote!(SIGNATURE.required(#index, #bound)?);
        };
        let (text, value) = (default.text(), default.rust_value());
        let is_primitive = ["bool", "i32", "i64", "isize", "f64"].iter().any(|it| is_named(ty, it));
        if is_named(ty, "Option") && text == "None" {
            quote!(SIGNATURE.optional(#index, #bound.filter(|it| !it.is_none()))?)
        } else if is_named(ty, "Option") || matches!(default, Default::Unrepresentable) {
            quote!(SIGNATURE.optional(#index, #bound)?)
        } else if is_primitive {
            quote!(SIGNATURE.optional(#index, #bound)?.unwrap_or(#value))
        } else {
            let constant = quote!(::pyspec_runtime::constant!(#value));
            quote!(SIGNATURE.required(#index, #bound.or_else(|| Some(#constant)))?)
        }
    }
}
