//! Context variables, and the tokens that undo an assignment to one.

use super::Context;
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::hash_not_implemented;
use crate::prelude::*;
use crate::python::hamt::Hamt;
use crate::python::pyhash::{avoid_minus_one, hash_pointer};

#[derive(Trace)]
pub struct ContextVar {
    name: Object,
    default: Option<Object>,
    name_hash: Hash,
}

#[derive(Trace)]
pub struct Token {
    context: Ref<Context>,
    variable: Ref<ContextVar>,
    old_value: Option<Object>,
    is_used: Cell<bool>,
}

impl ContextVar {
    /// CPython: Python/context.c:865 contextvar_new
    pub fn new(name: &Object, default: Option<Object>) -> PyResult<Ref<ContextVar>> {
        if !name.is_instance::<Str>() {
            return Err(type_error!("context variable name must be a str"));
        }
        let variable = Ref::new(Self { name: name.clone(), default, name_hash: name.hash()? });
        if !name.may_be_tracked() && !variable.default.as_ref().is_some_and(Object::may_be_tracked)
        {
            variable.as_object().untrack();
        }
        Ok(variable)
    }
}

impl Ref<ContextVar> {
    /// The value in the current context, or else `default`, or else the variable's own default.
    ///
    /// CPython: Python/context.c:274 PyContextVar_Get
    pub fn get(&self, default: Option<&Object>) -> Option<Object> {
        let value = Context::existing().and_then(|it| it.variables.get().find(self.as_object()));
        value.or_else(|| default.or(self.default.as_ref()).cloned())
    }

    /// CPython: Python/context.c:341 PyContextVar_Set
    pub fn set(&self, value: &Object) -> Ref<Token> {
        let context = Context::current();
        let old_value = Hamt::assign(&context.variables, self.as_object(), Some(value));
        Ref::new(Token { context, variable: self.clone(), old_value, is_used: Cell::new(false) })
    }

    /// CPython: Python/context.c:374 PyContextVar_Reset
    pub fn reset(&self, token: &Ref<Token>) -> PyResult<()> {
        let shown = || token.as_object().repr();
        if token.is_used.get() {
            return Err(error!(RuntimeError, "{} has already been used once", shown()?));
        }
        if !token.variable.is(self) {
            return Err(value_error!("{} was created by a different ContextVar", shown()?));
        }
        if !token.context.is(&Context::current()) {
            return Err(value_error!("{} was created in a different Context", shown()?));
        }
        token.is_used.set(true);
        let restored = token.old_value.as_ref();
        match Hamt::assign(&token.context.variables, self.as_object(), restored) {
            None if restored.is_none() => Err(self.lookup_error()),
            _ => Ok(()),
        }
    }

    fn lookup_error(&self) -> PyErr {
        PyErr::new(exc::LookupError.get(), args![self])
    }
}

/// CPython: Python/context.c:912 contextvar_tp_new
#[clinic(ContextVar(cls, name, /, *, default=?), new = CONTEXT_VAR_TYPE, parse_tuple, signature = None)]
fn contextvar_new(
    _cls: &Object,
    name: &Object,
    default: Option<Object>,
) -> PyResult<Ref<ContextVar>> {
    ContextVar::new(name, default)
}

/// CPython: Python/context.c:837 contextvar_generate_hash
#[slot]
fn contextvar_hash(this: &Ref<ContextVar>) -> Hash {
    avoid_minus_one(hash_pointer(this.as_object().address()) ^ this.name_hash)
}

/// CPython: Python/context.c:966 contextvar_tp_repr
#[slot]
fn contextvar_repr(this: &Ref<ContextVar>) -> PyResult<Ref<Str>> {
    let (name, address) = (this.name.repr()?, this.as_object().address());
    Ok(match this.default.as_ref().map(Object::repr).transpose()? {
        Some(default) => str_format!("<ContextVar name={name} default={default} at {address:#x}>"),
        None => str_format!("<ContextVar name={name} at {address:#x}>"),
    })
}

/// Gives the variable's value in the current context.
///
/// If it has none, the result is `default`, or else the default that the variable was made with.
/// Without either, LookupError is raised.
///
/// CPython: Python/context.c:1023 _contextvars_ContextVar_get_impl
#[clinic(get(self, default=?, /))]
fn contextvar_get(this: &Ref<ContextVar>, default: Option<&Object>) -> PyResult<Object> {
    this.get(default).ok_or_else(|| this.lookup_error())
}

/// Gives the variable a value in the current context, and returns a token that can undo that.
///
/// CPython: Python/context.c:1054 _contextvars_ContextVar_set_impl
#[clinic(set(self, value, /))]
fn contextvar_set(this: &Ref<ContextVar>, value: &Object) -> Ref<Token> {
    this.set(value)
}

/// Puts the variable back as it was before the set() that returned this token.
///
/// CPython: Python/context.c:1072 _contextvars_ContextVar_reset_impl
#[clinic(reset(self, token, /))]
fn contextvar_reset(this: &Ref<ContextVar>, token: &Object) -> PyResult<()> {
    match token.downcast::<Token>() {
        Some(token) => this.reset(token),
        None => Err(type_error!("expected an instance of Token, got {}", token.repr()?)),
    }
}

/// CPython: Python/context.c:1104 PyContextVar_Type
#[builtin_type(ContextVar)]
pub static CONTEXT_VAR_TYPE: BuiltinType = TypeSpec {
    name: "_contextvars.ContextVar",
    basicsize: 64,
    flags: HAVE_GC,
    tp_repr: contextvar_repr,
    tp_hash: contextvar_hash,
    tp_new: contextvar_new,
    methods: [contextvar_get, contextvar_set, contextvar_reset, class_getitem],
    members: [readonly("name", name)],
};

/// CPython: Python/context.c:1137 token_tp_new
#[slot]
fn token_new(_cls: &Object, _args: Args<'_>) -> PyResult<Object> {
    Err(error!(RuntimeError, "Tokens can only be created by ContextVars"))
}

/// CPython: Python/context.c:1173 token_tp_repr
#[slot]
fn token_repr(this: &Ref<Token>) -> PyResult<Ref<Str>> {
    let used = if this.is_used.get() { " used" } else { "" };
    let variable = this.variable.as_object().repr()?;
    try_format!("<Token{used} var={variable} at {:#x}>", this.as_object().address())
}

/// CPython: Python/context.c:1205 token_get_var
#[slot]
fn token_var(this: &Token) -> Ref<ContextVar> {
    this.variable.clone()
}

/// CPython: Python/context.c:1212 token_get_old_value
#[slot]
fn token_old_value(this: &Token) -> Object {
    this.old_value.as_ref().unwrap_or(token_missing()).clone()
}

/// Gives the token itself.
///
/// CPython: Python/context.c:1235 token_enter_impl
#[clinic(__enter__(self))]
fn token_enter(this: &Object) -> &Object {
    this
}

/// Resets the variable with this token.
///
/// CPython: Python/context.c:1253 token_exit_impl
#[clinic(__exit__(self, type, val, tb, /))]
fn token_exit(this: &Ref<Token>, _type: &Object, _val: &Object, _tb: &Object) -> PyResult<()> {
    this.variable.reset(this)
}

/// CPython: Python/context.c:1354 _PyContext_Init
fn add_missing(_ty: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    dict.set(id!(MISSING), token_missing())
}

/// CPython: Python/context.c:1273 PyContextToken_Type
#[builtin_type(Token)]
pub static TOKEN_TYPE: BuiltinType = TypeSpec {
    name: "_contextvars.Token",
    basicsize: 48,
    flags: HAVE_GC,
    tp_repr: token_repr,
    tp_hash: hash_not_implemented,
    tp_new: token_new,
    methods: [class_getitem, token_enter, token_exit],
    getset: [("var", token_var), ("old_value", token_old_value)],
    populate: add_missing,
};

#[derive(Trace)]
struct TokenMissing;

/// The `old_value` of a variable that had none.
///
/// CPython: Python/context.c:1344 get_token_missing
fn token_missing() -> &'static Object {
    constant!(Ref::new(TokenMissing))
}

/// CPython: Python/context.c:1315 context_token_missing_tp_repr
#[slot]
fn token_missing_repr(_this: &Object) -> Ref<Str> {
    Str::new("<Token.MISSING>")
}

/// CPython: Python/context.c:1332 _PyContextTokenMissing_Type
#[builtin_type(TokenMissing)]
pub static TOKEN_MISSING_TYPE: BuiltinType = TypeSpec {
    name: "Token.MISSING",
    basicsize: 16,
    flags: DISALLOW_INSTANTIATION,
    tp_repr: token_missing_repr,
};
