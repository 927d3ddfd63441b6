//! Exception groups, and what `except*` does with them.

use rustc_hash::FxHashSet;

use super::Exception;
use super::base::{base_exception_init, base_exception_new, last_name};
use crate::objects::genericaliasobject::class_getitem;
use crate::prelude::*;
use crate::python::errors::{given_exception_matches, is_exception_class, new_exception};
use crate::python::getargs::{Signature, plural};

enum GroupField {
    Message,
    Exceptions,
    /// The `repr` of the sequence that was given, if it was neither a list nor a tuple.
    ExceptionsRepr,
}

impl Ref<BaseException> {
    /// The members of a group, and `None` for any other exception.
    pub fn group_exceptions(&self) -> Option<Ref<Tuple>> {
        BaseExceptionGroup.check(self.as_object()).then(|| self.members())
    }

    /// A group that the collector has cleared has none.
    fn members(&self) -> Ref<Tuple> {
        self.group_field(GroupField::Exceptions).into_downcast().unwrap_or_else(|_| Tuple::empty())
    }

    fn group_field(&self, field: GroupField) -> Object {
        self.field(field as usize).get().into()
    }
}

/// `ExceptionGroup`. With its two bases it is an ordinary class.
///
/// CPython: Objects/exceptions.c:1774 create_exception_group_class
pub fn exception_group_type() -> PyResult<Ref<Type>> {
    static CLASS: Global<Field<Option<Ref<Type>>>> = Global::new(Field::new(None));
    if let Some(class) = CLASS.get() {
        return Ok(class);
    }
    let class =
        new_exception("builtins.ExceptionGroup", None, args![&BaseExceptionGroup, &Exception])?;
    CLASS.set(Some(class.clone()));
    Ok(class)
}

/// CPython: Objects/exceptions.c:886 BaseExceptionGroup_new
#[slot]
fn group_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<BaseException>> {
    static SIGNATURE: Signature =
        Signature { function: "BaseExceptionGroup.__new__", ..Signature::unnamed(2, 2) };
    let [message, given] = SIGNATURE.unpack_positional(args.positional())?;
    let message: &Ref<Str> = SIGNATURE.required(0, message)?;
    let given: &Object = SIGNATURE.required(1, given)?;
    if !sequence::check(given) {
        return Err(type_error!("second argument (exceptions) must be a sequence"));
    }
    let is_plain = given.is_instance::<List>() || given.is_instance::<Tuple>();
    let given_repr = if is_plain { None } else { Some(given.repr()?.into()) };
    let exceptions = sequence::tuple(given)?;
    let this = base_exception_new(&class_for(cls, &exceptions)?, args)?;
    this.field(GroupField::Message as usize).set(Some(message.into()));
    this.field(GroupField::Exceptions as usize).set(Some(exceptions.into()));
    this.field(GroupField::ExceptionsRepr as usize).set(given_repr);
    Ok(this)
}

/// Checks the members of a new group, and chooses its class: a group must be an `Exception` only
/// if all its members are, and a plain `BaseExceptionGroup` becomes one if it can.
fn class_for(cls: &Ref<Type>, exceptions: &[Object]) -> PyResult<Ref<Type>> {
    if exceptions.is_empty() {
        return Err(value_error!("second argument (exceptions) must be a non-empty sequence"));
    }
    let exception_class = Exception.get().as_object();
    let mut all_ordinary = true;
    for (index, member) in exceptions.iter().enumerate() {
        if !member.is_instance::<BaseException>() {
            return Err(value_error!(
                "Item {index} of second argument (exceptions) is not an exception"
            ));
        }
        all_ordinary &= member.isinstance(exception_class)?;
    }
    if all_ordinary && cls.is(BaseExceptionGroup.get()) {
        exception_group_type()
    } else if !all_ordinary && cls.is(&exception_group_type()?) {
        Err(type_error!("Cannot nest BaseExceptions in an ExceptionGroup"))
    } else if !all_ordinary && cls.as_object().issubclass(exception_class)? {
        Err(type_error!("Cannot nest BaseExceptions in '{:.200}'", cls.name()))
    } else {
        Ok(cls.clone())
    }
}

/// CPython: Objects/exceptions.c:1014 _PyExc_CreateExceptionGroup
pub fn create_exception_group(message: &str, exceptions: Object) -> PyResult<Ref<BaseException>> {
    group_new(BaseExceptionGroup.get(), Args::new(args![message, exceptions]))
}

/// CPython: Objects/exceptions.c:1031 BaseExceptionGroup_init
#[slot]
fn group_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    base_exception_init(this, args)
}

/// CPython: Objects/exceptions.c:1071 BaseExceptionGroup_str
#[slot]
fn group_str(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    let (message, count) = (this.group_field(GroupField::Message).str()?, this.members().len());
    try_format!("{message} ({count} sub-exception{})", plural(count))
}

/// Shows the members as they were when the group was made, in the brackets that they came in.
///
/// CPython: Objects/exceptions.c:1085 BaseExceptionGroup_repr
#[slot]
fn group_repr(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    let came_in_list = this.args.get().get(1).is_some_and(Object::is_instance::<List>);
    let members = match this.group_field(GroupField::ExceptionsRepr).into_downcast::<Str>() {
        Ok(recorded) => recorded,
        Err(_) if came_in_list => List::new(this.members().to_vec()).as_object().repr()?,
        Err(_) => this.members().as_object().repr()?,
    };
    let name = last_name(&this.ty());
    try_format!("{name}({}, {members})", this.group_field(GroupField::Message).repr()?)
}

/// Makes a group with the same message around other exceptions.
///
/// CPython: Objects/exceptions.c:1140 BaseExceptionGroup_derive_impl
#[clinic(derive(self, excs, /))]
fn group_derive(this: &Ref<BaseException>, excs: &Object) -> PyResult<Object> {
    BaseExceptionGroup.get().as_object().call(args![this.group_field(GroupField::Message), excs])
}

/// A group like `original` around some of its parts, unless there are none.
///
/// CPython: Objects/exceptions.c:1155 exceptiongroup_subset
fn subset(original: &Ref<BaseException>, parts: Vec<Object>) -> PyResult<Part> {
    if parts.is_empty() {
        return Ok(None);
    }
    let derived = original.as_object().call_attribute(id!(derive), args![List::new(parts)])?;
    let Some(group) = derived.downcast::<BaseException>().filter(|it| is_group(it)) else {
        return Err(type_error!("derive must return an instance of BaseExceptionGroup"));
    };
    if let Some(traceback) = original.traceback.get() {
        group.traceback.set(Some(traceback));
    }
    group.context.set(original.context.get());
    group.set_cause(original.cause.get());
    // Notes that are not a sequence are the program's mistake, but this is no time to say so.
    if let Some(notes) = original.as_object().get_optional_attr(id!(__notes__))?
        && sequence::check(&notes)
    {
        derived.set_attr(id!(__notes__), sequence::list(&notes)?.as_object())?;
    }
    Ok(Some(group.clone()))
}

fn is_group(exception: &Ref<BaseException>) -> bool {
    BaseExceptionGroup.check(exception.as_object())
}

/// One side of a split.
type Part = Option<Ref<BaseException>>;

/// What a split looks for.
enum Matcher<'a> {
    /// An exception class, or a tuple of them.
    Type(&'a Object),
    Predicate(&'a Object),
    /// The addresses of exceptions that are not groups.
    Leaves(&'a FxHashSet<usize>),
}

impl<'a> Matcher<'a> {
    /// CPython: Objects/exceptions.c:1249 get_matcher_type
    fn new(value: &'a Object) -> PyResult<Self> {
        let are_classes = |tuple: &Ref<Tuple>| tuple.iter().all(is_exception_class);
        if value.is_callable() && !value.is_instance::<Type>() {
            Ok(Self::Predicate(value))
        } else if is_exception_class(value) || value.downcast_exact().is_some_and(are_classes) {
            Ok(Self::Type(value))
        } else {
            Err(type_error!(
                "expected an exception type, a tuple of exception types, \
                 or a callable (other than a class)"
            ))
        }
    }

    /// CPython: Objects/exceptions.c:1283 exceptiongroup_split_check_match
    fn matches(&self, exception: &Object) -> PyResult<bool> {
        match self {
            Self::Type(expected) => Ok(given_exception_matches(exception, expected)),
            Self::Predicate(predicate) => predicate.call(args![exception])?.is_true(),
            Self::Leaves(leaves) => Ok(leaves.contains(&exception.address())),
        }
    }

    /// Gives the part that matches and, if `wants_rest`, the part that does not.
    ///
    /// CPython: Objects/exceptions.c:1326 exceptiongroup_split_recursive
    fn split(&self, exception: &Ref<BaseException>, wants_rest: bool) -> PyResult<(Part, Part)> {
        if self.matches(exception.as_object())? {
            return Ok((Some(exception.clone()), None));
        }
        let Some(members) = exception.group_exceptions() else {
            return Ok((None, wants_rest.then(|| exception.clone())));
        };
        let (mut matched, mut rest) = (Vec::new(), Vec::new());
        for member in members.iter().filter_map(Object::downcast) {
            check_recursion(" in exceptiongroup_split_recursive")?;
            let parts = self.split(member, wants_rest)?;
            matched.extend(parts.0.map(Object::from));
            rest.extend(parts.1.map(Object::from));
        }
        Ok((subset(exception, matched)?, subset(exception, rest)?))
    }
}

/// Gives the part of the group that matches, and the rest. A part that is empty is None.
///
/// CPython: Objects/exceptions.c:1444 BaseExceptionGroup_split_impl
#[clinic(split(self, matcher_value, /))]
fn group_split(this: &Ref<BaseException>, matcher_value: &Object) -> PyResult<(Part, Part)> {
    Matcher::new(matcher_value)?.split(this, true)
}

/// Gives the part of the group that matches, or None.
///
/// CPython: Objects/exceptions.c:1479 BaseExceptionGroup_subgroup_impl
#[clinic(subgroup(self, matcher_value, /))]
fn group_subgroup(this: &Ref<BaseException>, matcher_value: &Object) -> PyResult<Part> {
    Ok(Matcher::new(matcher_value)?.split(this, false)?.0)
}

/// CPython: Objects/exceptions.c:1505 collect_exception_group_leaf_ids
fn collect_leaves(exception: &Ref<BaseException>, leaves: &mut FxHashSet<usize>) -> PyResult<()> {
    let Some(members) = exception.group_exceptions() else {
        leaves.insert(exception.as_object().address());
        return Ok(());
    };
    members.iter().filter_map(Object::downcast).try_for_each(|member| {
        check_recursion(" in collect_exception_group_leaf_ids")?;
        collect_leaves(member, leaves)
    })
}

/// The part of `group` whose leaves are also leaves of something in `keep`.
///
/// CPython: Objects/exceptions.c:1549 exception_group_projection
fn projection(group: &Ref<BaseException>, keep: &[&Ref<BaseException>]) -> PyResult<Part> {
    let mut leaves = FxHashSet::default();
    keep.iter().try_for_each(|exception| collect_leaves(exception, &mut leaves))?;
    Ok(Matcher::Leaves(&leaves).split(group, false)?.0)
}

/// CPython: Objects/exceptions.c:1587 is_same_exception_metadata
fn has_same_metadata(left: &BaseException, right: &BaseException) -> bool {
    Object::from(left.traceback.get()).is(&Object::from(right.traceback.get()))
        && Object::from(left.cause.get()).is(&Object::from(right.cause.get()))
        && Object::from(left.context.get()).is(&Object::from(right.context.get()))
}

/// What a `try` statement raises after its `except*` clauses have run.
///
/// `outcomes` holds what each clause raised and, last, what none of them handled; any may be
/// `None`. Parts of `original` that were only re-raised go back into its shape, and new
/// exceptions are put beside them.
///
/// CPython: Objects/exceptions.c:1618 _PyExc_PrepReraiseStar
pub fn prep_reraise_star(
    original: &Ref<BaseException>,
    outcomes: &[Object],
) -> PyResult<Option<Ref<BaseException>>> {
    let Some(first) = outcomes.first() else { return Ok(None) };
    if !is_group(original) {
        // A lone exception can have reached only one clause.
        return Ok(first.downcast().cloned());
    }
    let (reraised, raised): (Vec<_>, Vec<_>) = (outcomes.iter())
        .filter_map(Object::downcast::<BaseException>)
        .partition(|exception| has_same_metadata(exception, original));
    let reraised = projection(original, &reraised)?;
    let mut all: Vec<_> = raised.into_iter().cloned().chain(reraised).collect();
    if all.len() <= 1 {
        return Ok(all.pop());
    }
    let all = List::new(all.into_iter().map(Object::from).collect());
    create_exception_group("", all.into()).map(Some)
}

exceptions! {
    /// Several exceptions that are raised as one.
    BaseExceptionGroup(BaseException) {
        basicsize: 96,
        fields: 3,
        tp_repr: group_repr,
        tp_str: group_str,
        tp_init: group_init,
        tp_new: group_new,
        methods: [class_getitem, group_derive, group_split, group_subgroup],
        members: [
            readonly("message", GroupField::Message as usize, "What the group is about."),
            readonly("exceptions", GroupField::Exceptions as usize, "The exceptions in the group."),
        ],
    }
}
