//! The type `Unpickler`, and the functions that stand for one.

use pyspec_runtime::objects::object::{attribute_name, generic_get_attr, generic_set_attr};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import::import;
use pyspec_runtime::python::sysmodule::audit;

use super::input::Input;
use super::load::Load;
use super::memo::{Memo, MemoProxy, Side};
use super::names::{Path, tables};
use super::{exclusively, unpickling_error};

/// Where pickles come from, and how the strings of Python 2 in them are decoded.
#[derive(Trace)]
pub struct Source {
    pub input: Input,
    pub encoding: String,
    pub errors: String,
    /// An iterator over the buffers that were left out of the pickle.
    pub buffers: Option<Object>,
}

/// CPython: Modules/_pickle.c:653 UnpicklerObject
#[derive(Default, Trace)]
pub struct Unpickler {
    pub memo: Memo,
    /// Is taken out for as long as a pickle is being read.
    source: RefCell<Option<Source>>,
    /// What was assigned to the attribute, in place of the method.
    persistent_load: Field<Option<Object>>,
    pub protocol: Cell<u8>,
    fix_imports: Cell<bool>,
    running: Cell<bool>,
}

impl Unpickler {
    fn configure(
        &self,
        input: Input,
        fix_imports: bool,
        [encoding, errors]: [&str; 2],
        buffers: Option<&Object>,
    ) -> PyResult<()> {
        let buffers =
            buffers.filter(|buffers| !buffers.is_none()).map(Object::get_iter).transpose()?;
        self.source.replace(Some(Source {
            input,
            encoding: encoding.into(),
            errors: errors.into(),
            buffers,
        }));
        self.fix_imports.set(fix_imports);
        self.protocol.set(0);
        Ok(())
    }
}

#[slot]
fn unpickler_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Unpickler> {
    Ref::with_type(cls, Unpickler::default())
}

/// CPython: Modules/_pickle.c:7529 _pickle_Unpickler___init___impl
#[clinic(
    Unpickler(self, file, *, fix_imports = True, encoding = "ASCII", errors = "strict", buffers = ?),
    init = UNPICKLER_TYPE,
    signature = "(file, *, fix_imports=True, encoding='ASCII', errors='strict', buffers=())"
)]
fn unpickler_init(
    this: &Unpickler,
    file: &Object,
    fix_imports: bool,
    encoding: &str,
    errors: &str,
    buffers: Option<&Object>,
) -> PyResult<()> {
    exclusively(&this.running, "Unpickler", || {
        if this.source.borrow().is_some() {
            this.clear_references();
        }
        this.configure(Input::from_file(file)?, fix_imports, [encoding, errors], buffers)
    })
}

/// CPython: Modules/_pickle.c:7229 _pickle_Unpickler_persistent_load_impl
#[clinic(persistent_load(self, pid, /), defining_class)]
fn no_persistent_load(_this: &Unpickler, _pid: &Object) -> PyResult<()> {
    Err(unpickling_error!(
        "A load persistent id instruction was encountered, but no persistent_load function was specified."
    ))
}

/// Reads the next pickle from the file, and returns the object that it describes.
///
/// CPython: Modules/_pickle.c:7254 _pickle_Unpickler_load_impl
#[clinic(load(self), defining_class)]
fn unpickler_load(this: &Ref<Unpickler>) -> PyResult<Object> {
    exclusively(&this.running, "Unpickler", || {
        let Some(mut source) = this.source.take() else {
            let name = this.as_object().type_name();
            return Err(unpickling_error!(
                "Unpickler.__init__() was not called by {name}.__init__()"
            ));
        };
        this.protocol.set(0);
        let result = Load::new(this, &mut source).and_then(Load::run);
        this.source.replace(Some(source));
        result
    })
}

/// Imports a module, and returns what has the name in it.
///
/// Every class or function that a pickle needs is found with this, so a subclass can override it
/// to limit them.
///
/// CPython: Modules/_pickle.c:7299 _pickle_Unpickler_find_class_impl
#[clinic(find_class(self, module_name, global_name, /), defining_class)]
fn unpickler_find_class(
    this: &Unpickler,
    module_name: &Object,
    global_name: &Object,
) -> PyResult<Object> {
    audit("pickle.find_class", || (module_name, global_name))?;
    let [module_name, name] = match this.protocol.get() < 3 && this.fix_imports.get() {
        true => tables()?.from_python2.apply(module_name, global_name)?,
        false => [module_name.clone(), global_name.clone()],
    };
    let module = import(&module_name)?;
    if this.protocol.get() < 4 {
        return module.get_attr(attribute_name(&name)?);
    }
    let path = Path::new(&name)?;
    match path.follow(&module) {
        Err(error) if path.0.len() > 1 => {
            let (name, module_name) = (name.repr()?, module_name.repr()?);
            Err(error!(AttributeError, "Can't resolve path {name} on module {module_name}")
                .with_context(error))
        }
        result => result,
    }
}

/// Returns the size in memory, in bytes.
///
/// CPython: Modules/_pickle.c:7407 _pickle_Unpickler___sizeof___impl
#[clinic(__sizeof__(self))]
fn unpickler_sizeof(this: &Ref<Unpickler>) -> usize {
    this.as_object().ty().basicsize() + this.memo.nominal_size()
}

/// CPython: Modules/_pickle.c:7828 Unpickler_getattr
#[slot]
fn unpickler_getattr(this: &Ref<Unpickler>, name: &Ref<Str>) -> PyResult<Object> {
    match this.persistent_load.get() {
        Some(assigned) if **name == *"persistent_load" => Ok(assigned),
        _ => generic_get_attr(this.as_object(), name),
    }
}

/// CPython: Modules/_pickle.c:7842 Unpickler_setattr
#[slot]
fn unpickler_setattr(
    this: &Ref<Unpickler>,
    name: &Ref<Str>,
    value: Option<&Object>,
) -> PyResult<()> {
    if **name != *"persistent_load" {
        return generic_set_attr(this.as_object(), name, value);
    }
    this.persistent_load.set(value.cloned());
    Ok(())
}

/// CPython: Modules/_pickle.c:7743 Unpickler_get_memo
#[slot]
fn get_memo(this: &Ref<Unpickler>) -> Object {
    MemoProxy::Unpickler(this.clone()).into_object()
}

/// CPython: Modules/_pickle.c:7750 Unpickler_set_memo
#[slot]
fn set_memo(this: &Unpickler, value: Option<&Object>) -> PyResult<()> {
    this.memo.assign(Side::Unpickler, value)
}

/// Reads pickles of any protocol from a binary file, of which read() and readline() are needed.
///
/// Three arguments are for pickles from Python 2: fix_imports translates the names of that
/// version, and encoding and errors decode its 8-bit strings. The encoding 'bytes' leaves them as
/// they are. What a pickler's buffer_callback kept out of the pickle is taken from buffers.
///
/// CPython: Modules/_pickle.c:7877 unpickler_type_spec
#[builtin_type(Unpickler)]
pub static UNPICKLER_TYPE: BuiltinType = TypeSpec {
    name: "_pickle.Unpickler",
    basicsize: 296,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: unpickler_new,
    tp_getattro: unpickler_getattr,
    tp_setattro: unpickler_setattr,
    tp_init: unpickler_init,
    methods: [no_persistent_load, unpickler_load, unpickler_find_class, unpickler_sizeof],
    getset: [("memo", get_memo, set_memo)],
};

/// Reads one pickle from a binary file. The other arguments are those of Unpickler.
///
/// CPython: Modules/_pickle.c:8058 _pickle_load_impl
#[clinic(
    load(file, *, fix_imports = True, encoding = "ASCII", errors = "strict", buffers = ?),
    signature = "($module, /, file, *, fix_imports=True, encoding='ASCII', errors='strict', buffers=())"
)]
pub fn pickle_load(
    file: &Object,
    fix_imports: bool,
    encoding: &str,
    errors: &str,
    buffers: Option<&Object>,
) -> PyResult<Object> {
    let unpickler = Ref::new(Unpickler::default());
    unpickler.configure(Input::from_file(file)?, fix_imports, [encoding, errors], buffers)?;
    unpickler_load(&unpickler)
}

/// Reads the pickle that some bytes start with. The other arguments are those of Unpickler.
///
/// CPython: Modules/_pickle.c:8119 _pickle_loads_impl
#[clinic(
    loads(data, /, *, fix_imports = True, encoding = "ASCII", errors = "strict", buffers = ?),
    signature = "($module, data, /, *, fix_imports=True, encoding='ASCII', errors='strict', buffers=())"
)]
pub fn pickle_loads(
    data: &Object,
    fix_imports: bool,
    encoding: &str,
    errors: &str,
    buffers: Option<&Object>,
) -> PyResult<Object> {
    let unpickler = Ref::new(Unpickler::default());
    unpickler.configure(Input::from_data(data)?, fix_imports, [encoding, errors], buffers)?;
    unpickler_load(&unpickler)
}
