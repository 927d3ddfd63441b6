//! The type `Pickler`, and the functions that stand for one.

use pyspec_runtime::objects::methodobject::BuiltinFunction;
use pyspec_runtime::objects::object::{generic_get_attr, generic_set_attr};
use pyspec_runtime::prelude::*;

use super::dump::Dump;
use super::memo::{Memo, MemoProxy, Side};
use super::{DEFAULT_PROTOCOL, HIGHEST_PROTOCOL, exclusively, pickling_error};

/// CPython: Modules/_pickle.c:614 PicklerObject
#[derive(Default, Trace)]
pub struct Pickler {
    pub memo: Memo,
    pub write: Field<Option<Object>>,
    /// What was assigned to the attribute, in place of the method.
    persistent_id: Field<Option<Object>>,
    pub dispatch_table: Field<Option<Object>>,
    pub buffer_callback: Field<Option<Object>>,
    pub protocol: Cell<u8>,
    pub binary: Cell<i32>,
    /// Whether to do without the memo.
    pub fast: Cell<i32>,
    pub fix_imports: Cell<bool>,
    running: Cell<bool>,
}

impl Pickler {
    /// CPython: Modules/_pickle.c:1184 _Pickler_SetProtocol
    fn configure(
        &self,
        file: Option<&Object>,
        protocol: Option<&Object>,
        fix_imports: bool,
        buffer_callback: Option<&Object>,
    ) -> PyResult<()> {
        let protocol = match protocol.map(Object::to_i64).transpose()? {
            None => DEFAULT_PROTOCOL,
            Some(..0) => HIGHEST_PROTOCOL,
            Some(protocol) if protocol <= HIGHEST_PROTOCOL.into() => protocol as u8,
            Some(_) => return Err(value_error!("pickle protocol must be <= {HIGHEST_PROTOCOL}")),
        };
        self.protocol.set(protocol);
        self.binary.set((protocol > 0).into());
        self.fix_imports.set(fix_imports && protocol < 3);
        if let Some(file) = file {
            let write = file.get_optional_attr(id!("write"))?;
            self.write
                .set(Some(write.ok_or_else(|| type_error!("file must have a 'write' attribute"))?));
        }
        if buffer_callback.is_some() && protocol < 5 {
            return Err(value_error!("buffer_callback needs protocol >= 5"));
        }
        self.buffer_callback.set(buffer_callback.cloned());
        Ok(())
    }
}

#[slot]
fn pickler_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Pickler> {
    Ref::with_type(cls, Pickler::default())
}

/// CPython: Modules/_pickle.c:4999 _pickle_Pickler___init___impl
#[clinic(Pickler(self, file, protocol = None, fix_imports = True, buffer_callback = None), init = PICKLER_TYPE)]
fn pickler_init(
    this: &Ref<Pickler>,
    file: &Object,
    protocol: Option<&Object>,
    fix_imports: bool,
    buffer_callback: Option<&Object>,
) -> PyResult<()> {
    exclusively(&this.running, "Pickler", || {
        if this.write.is_set() {
            Pickler::clear_references(this);
        }
        this.configure(Some(file), protocol, fix_imports, buffer_callback)?;
        this.fast.set(0);
        if !this.dispatch_table.is_set() {
            this.dispatch_table.set(this.as_object().get_optional_attr(id!("dispatch_table"))?);
        }
        Ok(())
    })
}

/// CPython: Modules/_pickle.c:4733 persistent_id
#[clinic(persistent_id(self, obj, /))]
fn no_persistent_id(_this: &Pickler, _obj: &Object) {}

/// Writes a pickle of the object to the file.
///
/// CPython: Modules/_pickle.c:4833 _pickle_Pickler_dump_impl
#[clinic(dump(self, obj, /), defining_class)]
fn pickler_dump(this: &Ref<Pickler>, obj: &Object) -> PyResult<()> {
    let pickler = this.as_object();
    if !this.write.is_set() {
        return Err(pickling_error!(
            "Pickler.__init__() was not called by {}.__init__()",
            pickler.type_name()
        ));
    }
    let is_default = |method: &Object| {
        method
            .downcast::<BuiltinFunction>()
            .is_some_and(|it| it.receiver.is(this) && it.def.name == "persistent_id")
    };
    exclusively(&this.running, "Pickler", || {
        let mut dump = Dump::new(this)?;
        dump.persistent_id =
            Some(pickler.get_attr(id!("persistent_id"))?).filter(|method| !is_default(method));
        dump.reducer_override = pickler.get_optional_attr(id!("reducer_override"))?;
        dump.run(obj).map(drop)
    })
}

/// Forgets which objects have been written, so that later pickles do not refer to them.
///
/// CPython: Modules/_pickle.c:4812 _pickle_Pickler_clear_memo_impl
#[clinic(clear_memo(self))]
fn pickler_clear_memo(this: &Pickler) {
    this.memo.clear();
}

/// Returns the size in memory, in bytes.
///
/// CPython: Modules/_pickle.c:4874 _pickle_Pickler___sizeof___impl
#[clinic(__sizeof__(self))]
fn pickler_sizeof(this: &Ref<Pickler>) -> usize {
    this.as_object().ty().basicsize() + this.memo.nominal_size()
}

/// CPython: Modules/_pickle.c:5296 Pickler_getattr
#[slot]
fn pickler_getattr(this: &Ref<Pickler>, name: &Ref<Str>) -> PyResult<Object> {
    match this.persistent_id.get() {
        Some(assigned) if **name == *"persistent_id" => Ok(assigned),
        _ => generic_get_attr(this.as_object(), name),
    }
}

/// CPython: Modules/_pickle.c:5310 Pickler_setattr
#[slot]
fn pickler_setattr(this: &Ref<Pickler>, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
    if **name != *"persistent_id" {
        return generic_set_attr(this.as_object(), name, value);
    }
    this.persistent_id.set(value.cloned());
    Ok(())
}

/// CPython: Modules/_pickle.c:5225 Pickler_get_memo
#[slot]
fn get_memo(this: &Ref<Pickler>) -> Object {
    MemoProxy::Pickler(this.clone()).into_object()
}

#[slot]
fn set_memo(this: &Pickler, value: Option<&Object>) -> PyResult<()> {
    this.memo.assign(Side::Pickler, value)
}

/// Writes pickles to a binary file, of which only write() is needed.
///
/// The protocol is from 0 to 5. None stands for the default, and a negative one for the highest.
/// With fix_imports, protocols below 3 use the names that things had in Python 2.
///
/// In protocol 5, buffer_callback is shown each buffer. If it returns something false, the
/// buffer is left out of the pickle, and has to reach the unpickler in some other way.
///
/// CPython: Modules/_pickle.c:5353 pickler_type_spec
#[builtin_type(Pickler)]
pub static PICKLER_TYPE: BuiltinType = TypeSpec {
    name: "_pickle.Pickler",
    basicsize: 152,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: pickler_new,
    tp_getattro: pickler_getattr,
    tp_setattro: pickler_setattr,
    tp_init: pickler_init,
    methods: [no_persistent_id, pickler_dump, pickler_clear_memo, pickler_sizeof],
    members: [
        writable("bin", binary),
        writable("fast", fast),
        required("dispatch_table", dispatch_table),
    ],
    getset: [("memo", get_memo, set_memo)],
};

/// Writes a pickle of the object to a binary file. The other arguments are those of Pickler.
///
/// CPython: Modules/_pickle.c:7926 _pickle_dump_impl
#[clinic(dump(obj, file, protocol = None, *, fix_imports = True, buffer_callback = None))]
pub fn pickle_dump(
    obj: &Object,
    file: &Object,
    protocol: Option<&Object>,
    fix_imports: bool,
    buffer_callback: Option<&Object>,
) -> PyResult<()> {
    let pickler = Pickler::default();
    pickler.configure(Some(file), protocol, fix_imports, buffer_callback)?;
    Dump::new(&pickler)?.run(obj).map(drop)
}

/// Returns a pickle of the object as bytes. The other arguments are those of Pickler.
///
/// CPython: Modules/_pickle.c:7992 _pickle_dumps_impl
#[clinic(dumps(obj, protocol = None, *, fix_imports = True, buffer_callback = None))]
pub fn pickle_dumps(
    obj: &Object,
    protocol: Option<&Object>,
    fix_imports: bool,
    buffer_callback: Option<&Object>,
) -> PyResult<Ref<Bytes>> {
    let pickler = Pickler::default();
    pickler.configure(None, protocol, fix_imports, buffer_callback)?;
    Bytes::try_new(&Dump::new(&pickler)?.run(obj)?)
}
