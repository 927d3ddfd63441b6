//! Small macros for everyday code.

/// An immortal object that is made on first use, as a `&'static Object`.
#[macro_export]
macro_rules! constant {
    ($value:expr) => {
        $crate::constant!($crate::kernel::Object => $crate::kernel::Object::from($value))
    };
    ($ty:ty => $value:expr) => {{
        static CONSTANT: $crate::kernel::Global<::std::cell::OnceCell<$ty>> =
            $crate::kernel::Global::new(::std::cell::OnceCell::new());
        match CONSTANT.get() {
            Some(value) => value,
            None => $crate::declare::initialize(&CONSTANT, || $value),
        }
    }};
}

/// An interned string, as a `&'static Ref<Str>`: `id!(__name__)` or `id!("<string>")`.
#[macro_export]
macro_rules! id {
    ($name:ident) => {
        $crate::id!(stringify!($name))
    };
    ($text:expr) => {{
        static ID: $crate::declare::Identifier = $crate::declare::Identifier::new($text);
        ID.get()
    }};
}

/// Positional arguments, each converted into an object.
#[macro_export]
macro_rules! args {
    ($($argument:expr),* $(,)?) => {
        &[$($crate::kernel::Object::from($argument)),*]
    };
}

/// The [`Slot`](crate::declare::Slot) of a `#[slot]` function.
#[macro_export]
macro_rules! slot_of {
    ($function:path) => {
        $crate::declare::Slot {
            call: <$function>::call,
            item: <$function as $crate::declare::Declared>::ITEM,
        }
    };
}

/// As `format!`, for a `Ref<Str>`. Lone surrogates in the strings that it shows are kept.
#[macro_export]
macro_rules! str_format {
    ($($format:tt)*) => {
        $crate::objects::unicodeobject::Str::from_format(format_args!($($format)*))
    };
}

/// As [`str_format!`], but gives `MemoryError` where a program controls the size.
#[macro_export]
macro_rules! try_format {
    ($($format:tt)*) => {
        $crate::objects::unicodeobject::Str::try_from_format(format_args!($($format)*))
    };
}

/// A built-in exception with a message: `error!(IndexError, "list index out of range")`.
#[macro_export]
macro_rules! error {
    ($kind:ident, $($format:tt)*) => {
        $crate::python::errors::PyErr::format(
            &$crate::objects::exceptions::$kind,
            format_args!($($format)*),
        )
    };
}

#[macro_export]
macro_rules! type_error {
    ($($format:tt)*) => { $crate::error!(TypeError, $($format)*) };
}

#[macro_export]
macro_rules! value_error {
    ($($format:tt)*) => { $crate::error!(ValueError, $($format)*) };
}
