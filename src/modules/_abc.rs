//! The module `_abc`: the workings of `abc.ABCMeta`.
//!
//! Each abstract class remembers its registered subclasses and its past answers. Registering a
//! class anywhere can turn a "no" into a "yes", and so invalidates every negative cache.

use pyspec_runtime::objects::methodobject::BuiltinFunction;
use pyspec_runtime::objects::object::{attribute_name, is_abstract};
use pyspec_runtime::objects::setobject::{FrozenSet, Set};
use pyspec_runtime::objects::weakrefobject::WeakRef;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;

static INVALIDATION_COUNTER: Global<Cell<u64>> = Global::new(Cell::new(0));

const COLLECTION_FLAGS: TypeFlags = TypeFlags::SEQUENCE.union(TypeFlags::MAPPING);

/// A set of weak references, each of which takes itself out when its class dies.
#[derive(Trace, Default)]
struct WeakSet {
    references: Field<Option<Ref<Set>>>,
}

impl WeakSet {
    /// CPython: Modules/_abc.c:181 _in_weak_set
    fn contains(&self, class: &Object) -> PyResult<bool> {
        let Some(set) = self.references.get().filter(|set| !set.is_empty()) else {
            return Ok(false);
        };
        let reference = WeakRef::new(class, None).catch(&exc::TypeError)?;
        reference.map_or(Ok(false), |reference| set.contains(reference.as_object()))
    }

    /// CPython: Modules/_abc.c:223 _add_to_weak_set
    fn add(&self, class: &Object) -> PyResult<()> {
        let set = self.references.get().unwrap_or_else(Set::new);
        self.references.set(Some(set.clone()));
        let weak_set = WeakRef::new(set.as_object(), None)?;
        let callback = BuiltinFunction::new(&destroy::DEF, Some(weak_set.into()), None);
        set.add(WeakRef::new(class, Some(callback.as_object()))?)
    }

    fn clear(&self) {
        if let Some(set) = self.references.get() {
            set.clear();
        }
    }

    fn copy(&self) -> PyResult<Ref<Set>> {
        self.references
            .get()
            .map_or_else(|| Ok(Set::new()), |it| Set::from_iterable(it.as_object()))
    }
}

/// CPython: Modules/_abc.c:204 _destroy
#[clinic(_destroy(self, object, /))]
fn destroy(weak_set: &WeakRef, reference: &Object) -> PyResult<()> {
    match weak_set.get().as_ref().and_then(Object::downcast::<Set>) {
        Some(set) => set.discard(reference).map(drop),
        None => Ok(()),
    }
}

/// CPython: Modules/_abc.c:58 _abc_data
#[derive(Trace, Default)]
struct AbcData {
    registry: WeakSet,
    cache: WeakSet,
    negative_cache: WeakSet,
    negative_cache_version: Cell<u64>,
}

impl AbcData {
    fn new() -> Self {
        Self { negative_cache_version: Cell::new(INVALIDATION_COUNTER.get()), ..Self::default() }
    }

    /// CPython: Modules/_abc.c:165 _get_impl
    fn of(class: &Object) -> PyResult<Ref<Self>> {
        let data = class.get_attr(id!(_abc_impl))?.into_downcast();
        data.map_err(|_| type_error!("_abc_impl is set to a wrong type"))
    }

    fn is_negative_cache_valid(&self) -> bool {
        self.negative_cache_version.get() == INVALIDATION_COUNTER.get()
    }
}

/// CPython: Modules/_abc.c:124 abc_data_new
#[slot]
fn abc_data_new(_cls: &Object, _args: Args<'_>) -> Object {
    Ref::new(AbcData::new()).into()
}

/// The registry and the caches of one abstract class.
///
/// CPython: Modules/_abc.c:157 _abc_data_type_spec
#[builtin_type(AbcData)]
static ABC_DATA_TYPE: BuiltinType = TypeSpec {
    name: "_abc._abc_data",
    basicsize: 48,
    flags: HEAPTYPE | HAVE_GC,
    tp_new: abc_data_new,
};

/// Forgets the classes that were registered with an abstract class. For hunting leaks.
///
/// CPython: Modules/_abc.c:271 _abc__reset_registry
#[clinic(_reset_registry(abc, /), signature = "($module, self, /)")]
fn reset_registry(abc: &Object) -> PyResult<()> {
    AbcData::of(abc)?.registry.clear();
    Ok(())
}

/// Forgets the answers that an abstract class has given. For hunting leaks.
///
/// CPython: Modules/_abc.c:302 _abc__reset_caches
#[clinic(_reset_caches(abc, /), signature = "($module, self, /)")]
fn reset_caches(abc: &Object) -> PyResult<()> {
    let data = AbcData::of(abc)?;
    data.cache.clear();
    data.negative_cache.clear();
    Ok(())
}

/// Copies the registry, the cache and the negative cache, and adds the last one's version.
///
/// CPython: Modules/_abc.c:341 _abc__get_dump
#[clinic(_get_dump(abc, /), signature = "($module, self, /)")]
fn get_dump(abc: &Object) -> PyResult<Object> {
    let data = AbcData::of(abc)?;
    let version = data.negative_cache_version.get();
    Ok((data.registry.copy()?, data.cache.copy()?, data.negative_cache.copy()?, version).into())
}

/// A name is abstract if the class defines it so, or inherits it so and has not overridden it.
///
/// CPython: Modules/_abc.c:362 compute_abstract_methods
fn compute_abstract_methods(abc: &Object) -> PyResult<()> {
    let names = FrozenSet::new();
    for item in mapping::items(&abc.get_attr(id!(__dict__))?)?.iter() {
        let [name, value] = &sequence::fast(&item, "items() returned non-iterable")?.to_vec()[..]
        else {
            return Err(type_error!("items() returned item which size is not 2"));
        };
        if is_abstract(value)? {
            names.add(name)?;
        }
    }
    let bases = abc.get_attr(id!(__bases__))?.into_downcast::<Tuple>();
    for base in bases.map_err(|_| type_error!("__bases__ is not tuple"))?.iter() {
        let Some(inherited) = base.get_optional_attr(id!(__abstractmethods__))? else { continue };
        for name in inherited.iterate()? {
            let name = name?;
            let value = abc.get_optional_attr(attribute_name(&name)?)?;
            if value.map_or(Ok(false), |value| is_abstract(&value))? {
                names.add(name)?;
            }
        }
    }
    abc.set_attr(id!(__abstractmethods__), names.as_object())
}

/// Sets up a new abstract class. Only the abc module should call it.
///
/// CPython: Modules/_abc.c:496 _abc__abc_init
#[clinic(_abc_init(abc, /), signature = "($module, self, /)")]
fn abc_init(abc: &Object) -> PyResult<()> {
    compute_abstract_methods(abc)?;
    abc.set_attr(id!(_abc_impl), Ref::new(AbcData::new()).as_object())?;

    // This is how `collections.abc` marks the classes that sequence and mapping patterns match.
    let Some(class) = abc.downcast::<Type>() else { return Ok(()) };
    let flags = class.dict().pop(id!(__abc_tpflags__).as_object())?;
    let Some(flags) = flags.filter(Object::is_exact::<Int>) else { return Ok(()) };
    class.modified();
    let flags = TypeFlags::from_bits_retain(flags.to_i64()? as u32) & COLLECTION_FLAGS;
    if flags == COLLECTION_FLAGS {
        return Err(type_error!(
            "__abc_tpflags__ cannot be both Py_TPFLAGS_SEQUENCE and Py_TPFLAGS_MAPPING"
        ));
    }
    class.flags.update(|own| own | flags);
    Ok(())
}

/// Makes a class a virtual subclass of an abstract one. Only the abc module should call it.
///
/// CPython: Modules/_abc.c:556 _abc__abc_register_impl
#[clinic(_abc_register(abc, subclass, /), signature = "($module, self, subclass, /)")]
fn abc_register(abc: &Object, subclass: Object) -> PyResult<Object> {
    let Some(registered) = subclass.downcast::<Type>() else {
        return Err(type_error!("Can only register classes"));
    };
    if subclass.issubclass(abc)? {
        return Ok(subclass);
    }
    if abc.issubclass(&subclass)? {
        return Err(error!(RuntimeError, "Refusing to create an inheritance cycle"));
    }
    AbcData::of(abc)?.registry.add(&subclass)?;
    INVALIDATION_COUNTER.update(|count| count + 1);
    let flags = abc.downcast::<Type>().map(|class| class.flags.get() & COLLECTION_FLAGS);
    if let Some(flags) = flags.filter(|flags| !flags.is_empty()) {
        registered.set_flags_recursive(COLLECTION_FLAGS, flags);
    }
    Ok(subclass)
}

/// Tests the object's `__class__`, and then its type. Only the abc module should call it.
///
/// CPython: Modules/_abc.c:619 _abc__abc_instancecheck_impl
#[clinic(_abc_instancecheck(abc, instance, /), signature = "($module, self, instance, /)")]
fn abc_instancecheck(abc: &Object, instance: &Object) -> PyResult<Object> {
    let data = AbcData::of(abc)?;
    let claimed = instance.get_attr(id!(__class__))?;
    if data.cache.contains(&claimed)? {
        return Ok(true.into());
    }
    let check = |class: &Object| abc.call_method(id!(__subclasscheck__), args![class]);
    let actual = instance.ty();
    if !actual.is(&claimed) {
        let answer = check(&claimed)?;
        return if answer.is_true()? { Ok(answer) } else { check(actual.as_object()) };
    }
    if data.is_negative_cache_valid() && data.negative_cache.contains(&claimed)? {
        return Ok(false.into());
    }
    check(&claimed)
}

/// Tests a class, and remembers the answer. Only the abc module should call it.
///
/// CPython: Modules/_abc.c:705 _abc__abc_subclasscheck_impl
#[clinic(_abc_subclasscheck(abc, subclass, /), signature = "($module, self, subclass, /)")]
fn abc_subclasscheck(abc: &Object, subclass: &Object) -> PyResult<bool> {
    let Some(ty) = subclass.downcast::<Type>() else {
        return Err(type_error!("issubclass() arg 1 must be a class"));
    };
    let data = AbcData::of(abc)?;
    if data.cache.contains(subclass)? {
        return Ok(true);
    }
    if !data.is_negative_cache_valid() {
        data.negative_cache.clear();
        data.negative_cache_version.set(INVALIDATION_COUNTER.get());
    } else if data.negative_cache.contains(subclass)? {
        return Ok(false);
    }
    let answer = if let Some(answer) = ask_subclasshook(abc, subclass)? {
        answer
    } else if abc.downcast().is_some_and(|abc| ty.is_subtype(abc)) {
        true
    } else if data.registry.contains(subclass)? {
        return Ok(true);
    } else {
        derives_from_registered(&data, subclass)? || derives_from_subclass(abc, subclass)?
    };
    if answer { &data.cache } else { &data.negative_cache }.add(subclass)?;
    Ok(answer)
}

fn ask_subclasshook(abc: &Object, subclass: &Object) -> PyResult<Option<bool>> {
    let answer = abc.call_method(id!(__subclasshook__), args![subclass])?;
    if answer.as_bool().is_none() && !answer.is_not_implemented() {
        return Err(error!(
            AssertionError,
            "__subclasshook__ must return either False, True, or NotImplemented"
        ));
    }
    Ok(answer.as_bool())
}

fn derives_from_any(subclass: &Object, classes: impl Iterator<Item = Object>) -> PyResult<bool> {
    for class in classes {
        if subclass.issubclass(&class)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Goes through a copy, since the checks can change the registry.
///
/// CPython: Modules/_abc.c:845 subclasscheck_check_registry
fn derives_from_registered(data: &AbcData, subclass: &Object) -> PyResult<bool> {
    let registry = data.registry.copy()?;
    derives_from_any(subclass, registry.iter().filter_map(|it| it.downcast::<WeakRef>()?.get()))
}

fn derives_from_subclass(abc: &Object, subclass: &Object) -> PyResult<bool> {
    let classes = abc.call_attribute(id!(__subclasses__), &[])?.into_downcast::<List>();
    let classes = classes.map_err(|_| type_error!("__subclasses__() must return a list"))?;
    derives_from_any(subclass, classes.iter())
}

/// Gives a value that changes whenever a class is registered with any abstract class.
///
/// CPython: Modules/_abc.c:920 _abc_get_cache_token_impl
#[clinic(get_cache_token())]
fn get_cache_token() -> u64 {
    INVALIDATION_COUNTER.get()
}

/// The native part of abc.ABCMeta.
#[builtin_module]
pub static ABC_MODULE: ModuleDef = ModuleDef {
    name: "_abc",
    methods: [
        get_cache_token,
        abc_init,
        reset_registry,
        reset_caches,
        get_dump,
        abc_register,
        abc_instancecheck,
        abc_subclasscheck,
    ],
};
