//! `atexit`: functions to call while the interpreter is still whole.

use std::rc::Rc;

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pylifecycle::{Stage, at_stage};

struct Callback {
    function: Object,
    args: Vec<Object>,
    kwargs: Ref<Dict>,
}

/// In order of registration.
static CALLBACKS: Global<RefCell<Vec<Rc<Callback>>>> = Global::new(RefCell::new(Vec::new()));

/// Has func(*args, **kwargs) called at exit, before those registered earlier. Returns func.
///
/// CPython: Modules/atexitmodule.c:172 atexit_register
#[clinic(register(..), varargs, signature = "($module, func, /, *args, **kwargs)")]
fn register(args: Args<'_>) -> PyResult<Object> {
    let Some((function, rest)) = args.positional().split_first() else {
        return Err(type_error!("register() takes at least 1 argument (0 given)"));
    };
    if !function.is_callable() {
        return Err(type_error!("the first argument must be callable"));
    }
    let kwargs = args.keywords().to_dict()?;
    let callback = Callback { function: function.clone(), args: rest.to_vec(), kwargs };
    CALLBACKS.borrow_mut().push(Rc::new(callback));
    Ok(function.clone())
}

/// Forgets every registration of a function that equals func.
///
/// CPython: Modules/atexitmodule.c:260 atexit_unregister_locked
#[clinic(unregister(func, /))]
fn unregister(function: &Object) -> PyResult<()> {
    let callbacks = CALLBACKS.borrow().clone();
    for callback in callbacks {
        let is_registered = || CALLBACKS.borrow().iter().any(|it| Rc::ptr_eq(it, &callback));
        if is_registered() && function.equals(&callback.function)? {
            CALLBACKS.borrow_mut().retain(|it| !Rc::ptr_eq(it, &callback));
        }
    }
    Ok(())
}

/// Calls the registered functions now, and forgets them.
///
/// CPython: Modules/atexitmodule.c:103 atexit_callfuncs
#[clinic(_run_exitfuncs())]
fn run_exitfuncs() {
    let callbacks = CALLBACKS.borrow().clone();
    for callback in callbacks.iter().rev() {
        if let Err(error) = callback.function.call_with_dict(&callback.args, Some(&callback.kwargs))
        {
            error
                .write_unraisable_about("Exception ignored in atexit callback", &callback.function);
        }
    }
    drop(callbacks);
    clear();
}

/// Forgets the registered functions.
///
/// CPython: Modules/atexitmodule.c:238 atexit_clear
#[clinic(_clear())]
fn clear() {
    CALLBACKS.take();
}

/// Counts the registered functions.
///
/// CPython: Modules/atexitmodule.c:251 atexit_ncallbacks
#[clinic(_ncallbacks())]
fn ncallbacks() -> usize {
    CALLBACKS.borrow().len()
}

fn atexit_exec(_: &Ref<Module>) -> PyResult<()> {
    at_stage(Stage::AtExit, run_exitfuncs);
    at_stage(Stage::ClearState, clear);
    Ok(())
}

/// Registers functions to call when the program ends normally.
#[builtin_module]
pub static ATEXIT_MODULE: ModuleDef = ModuleDef {
    name: "atexit",
    methods: [register, clear, unregister, run_exitfuncs, ncallbacks],
    exec: atexit_exec,
};
