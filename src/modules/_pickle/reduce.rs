//! Pickles everything else: by name, or by the recipe that `__reduce__` gives.

use pyspec_runtime::objects::funcobject::Function;
use pyspec_runtime::objects::typeobject::TYPE_TYPE;
use pyspec_runtime::prelude::*;

use super::dump::{Dump, while_serializing};
use super::names::Path;
use super::opcode::*;
use super::pickling_error;

/// The tuple that `__reduce__` returns.
struct Recipe<'a> {
    callable: &'a Object,
    arguments: &'a Ref<Tuple>,
    state: Option<&'a Object>,
    list_items: Option<&'a Object>,
    dict_items: Option<&'a Object>,
    state_setter: Option<&'a Object>,
}

fn wrong_type(subject: impl std::fmt::Display, expected: &str, found: &Object) -> PyErr {
    match found.ty().fully_qualified_name() {
        Ok(name) => pickling_error!("{subject} must be {expected}, not {name}"),
        Err(error) => error,
    }
}

impl<'a> Recipe<'a> {
    fn parse(items: &'a [Object]) -> PyResult<Self> {
        let ([callable, arguments, rest @ ..], ..=6) = (items, items.len()) else {
            return Err(pickling_error!(
                "tuple returned by __reduce__ must contain 2 through 6 elements"
            ));
        };
        let wrong = |ordinal, expected, found| {
            wrong_type(
                format_args!("{ordinal} item of the tuple returned by __reduce__"),
                expected,
                found,
            )
        };
        let given = |index| rest.get(index).filter(|item: &&Object| !item.is_none());
        let checked = |index, ordinal, expected, test: fn(&Object) -> bool| match given(index) {
            Some(item) if !test(item) => Err(wrong(ordinal, expected, item)),
            item => Ok(item),
        };
        if !callable.is_callable() {
            return Err(wrong("first", "callable", callable));
        }
        Ok(Self {
            callable,
            arguments: arguments.downcast().ok_or_else(|| wrong("second", "a tuple", arguments))?,
            state: given(0),
            list_items: checked(1, "fourth", "an iterator", Object::is_iterator)?,
            dict_items: checked(2, "fifth", "an iterator", Object::is_iterator)?,
            state_setter: checked(3, "sixth", "callable", Object::is_callable)?,
        })
    }
}

impl Dump<'_> {
    pub fn save_other(&mut self, object: &Object) -> PyResult<()> {
        let overridden = self
            .reducer_override
            .as_ref()
            .map(|reducer| reducer.call(args![object]))
            .transpose()?;
        let reduced = match overridden.filter(|reduced| !reduced.is_not_implemented()) {
            Some(reduced) => reduced,
            None if object.is_exact::<Type>() => return self.save_type(object),
            None if object.is_exact::<Function>() => return self.save_global(object, None),
            None => match self.registered_reducer(object)? {
                Some(reducer) => reducer.call(args![object])?,
                None if object.is_instance::<Type>() => return self.save_global(object, None),
                None => self.reduce(object)?,
            },
        };
        let result = match reduced.downcast::<Tuple>() {
            Some(items) => {
                Recipe::parse(items).and_then(|recipe| self.save_recipe(object, &recipe))
            }
            None if reduced.is_instance::<Str>() => return self.save_global(object, Some(reduced)),
            None => {
                let name = reduced.ty().fully_qualified_name()?;
                Err(pickling_error!("__reduce__ must return a string or tuple, not {name}"))
            }
        };
        result.map_err(|error| while_serializing(error, object, "object"))
    }

    fn registered_reducer(&self, object: &Object) -> PyResult<Option<Object>> {
        let class = object.ty().to_object();
        match self.pickler.dispatch_table.get() {
            Some(table) => mapping::get_optional_item(&table, &class),
            None => self.tables.dispatch_table.get(&class),
        }
    }

    fn reduce(&self, object: &Object) -> PyResult<Object> {
        if let Some(method) = object.get_optional_attr(id!("__reduce_ex__"))? {
            method.call(args![i64::from(self.protocol)])
        } else if let Some(method) = object.get_optional_attr(id!("__reduce__"))? {
            method.call(&[])
        } else {
            Err(pickling_error!("Can't pickle {} object", object.ty().fully_qualified_name()?))
        }
    }

    /// Saves the object as the result of a call.
    pub fn save_call(
        &mut self,
        object: &Object,
        callable: impl Into<Object>,
        arguments: &[Object],
    ) -> PyResult<()> {
        self.save_recipe(
            object,
            &Recipe::parse(&[callable.into(), Tuple::from_slice(arguments).into()])?,
        )
    }

    /// CPython: Modules/_pickle.c:4159 save_reduce
    fn save_recipe(&mut self, object: &Object, recipe: &Recipe<'_>) -> PyResult<()> {
        let name = match self.protocol {
            2.. => recipe.callable.get_optional_attr(id!("__name__"))?,
            _ => None,
        };
        match name.as_ref().and_then(|name| name.downcast::<Str>()?.as_ascii()) {
            Some("__newobj_ex__") => self.save_newobj_ex(object, recipe.arguments)?,
            Some("__newobj__") => self.save_newobj(object, recipe.arguments)?,
            _ => {
                self.save_part(recipe.callable, object, "reconstructor")?;
                self.save_part(recipe.arguments.as_object(), object, "reconstructor arguments")?;
                self.op(REDUCE);
            }
        }
        // If the arguments led back to the object, that copy has been completed already.
        if self.refer_back(object, &[POP])? {
            return Ok(());
        }
        self.memoize(object)?;
        if let Some(items) = recipe.list_items {
            self.save_appends(items, object)?;
        }
        if let Some(items) = recipe.dict_items {
            self.save_setitems(items, object)?;
        }
        let Some(state) = recipe.state else { return Ok(()) };
        if let Some(setter) = recipe.state_setter {
            self.save_part(setter, object, "state setter")?;
            self.save(object)?;
        }
        self.save_part(state, object, "state")?;
        self.out.write(if recipe.state_setter.is_some() {
            &[TUPLE2, REDUCE, POP]
        } else {
            &[BUILD]
        });
        Ok(())
    }

    fn save_newobj(&mut self, object: &Object, arguments: &[Object]) -> PyResult<()> {
        let [class, rest @ ..] = arguments else {
            return Err(pickling_error!("__newobj__ expected at least 1 argument, got 0"));
        };
        if !class.is_instance::<Type>() {
            return Err(wrong_type("first argument to __newobj__()", "a class", class));
        }
        let actual =
            object.get_optional_attr(id!("__class__"))?.unwrap_or_else(|| object.ty().to_object());
        if !actual.is(class) {
            return Err(pickling_error!(
                "first argument to __newobj__() must be {}, not {}",
                actual.repr()?,
                class.repr()?
            ));
        }
        self.save_part(class, object, "class")?;
        self.save_part(Tuple::from_slice(rest).as_object(), object, "__new__ arguments")?;
        self.op(NEWOBJ);
        Ok(())
    }

    fn save_newobj_ex(&mut self, object: &Object, arguments: &[Object]) -> PyResult<()> {
        let [class, args, kwargs] = arguments else {
            return Err(pickling_error!(
                "__newobj_ex__ expected 3 arguments, got {}",
                arguments.len()
            ));
        };
        let wrong = |ordinal, expected, found| {
            wrong_type(format_args!("{ordinal} argument to __newobj_ex__()"), expected, found)
        };
        class.downcast::<Type>().ok_or_else(|| wrong("first", "a class", class))?;
        let positional =
            args.downcast::<Tuple>().ok_or_else(|| wrong("second", "a tuple", args))?;
        let keywords = kwargs.downcast::<Dict>().ok_or_else(|| wrong("third", "a dict", kwargs))?;
        if self.protocol >= 4 {
            self.save_part(class, object, "class")?;
            self.save_part(args, object, "__new__ arguments")?;
            self.save_part(kwargs, object, "__new__ arguments")?;
            self.op(NEWOBJ_EX);
            return Ok(());
        }
        let bound = [&[class.get_attr(id!("__new__"))?, class.clone()], &positional[..]].concat();
        let callable = self.tables.partial.call_with_dict(&bound, Some(keywords))?;
        self.save_part(&callable, object, "reconstructor")?;
        self.save_part(Tuple::empty().as_object(), object, "reconstructor")?;
        self.op(REDUCE);
        Ok(())
    }

    /// CPython: Modules/_pickle.c:4073 save_type
    fn save_type(&mut self, class: &Object) -> PyResult<()> {
        match [none(), ellipsis(), not_implemented()]
            .into_iter()
            .find(|singleton| class.is(&singleton.ty()))
        {
            Some(singleton) => self.save_call(class, &TYPE_TYPE, &[singleton]),
            None => self.save_global(class, None),
        }
    }

    /// CPython: Modules/_pickle.c:3835 save_global
    fn save_global(&mut self, object: &Object, name: Option<Object>) -> PyResult<()> {
        let name = match name {
            Some(name) => name,
            None => object
                .get_optional_attr(id!("__qualname__"))?
                .map_or_else(|| object.get_attr(id!("__name__")), Ok)?,
        };
        let path = Path::new(&name)?;
        let module = path.module_of(object, &name)?;
        if self.protocol >= 2
            && let Some(code) = self.tables.extension_registry.get(&(&module, &name).into())?
        {
            return self.save_extension_code(code.to_i64()?);
        }
        if self.protocol >= 4 {
            self.save(&module)?;
            self.save(&name)?;
            self.op(STACK_GLOBAL);
        } else {
            self.save_path(&module, &path)?;
        }
        self.memoize(object)
    }

    fn save_extension_code(&mut self, code: i64) -> PyResult<()> {
        let (opcode, width) = match code {
            1..=0xFF => (EXT1, 1),
            0x100..=0xFFFF => (EXT2, 2),
            0x1_0000..=0x7FFF_FFFF => (EXT4, 4),
            _ => return Err(error!(RuntimeError, "extension code {code} is out of range")),
        };
        self.out.emit(opcode, &code.to_le_bytes()[..width]);
        Ok(())
    }

    /// Older protocols know only undotted names, so the rest becomes calls of `getattr`.
    fn save_path(&mut self, module: &Object, path: &Path) -> PyResult<()> {
        let (first, attributes) = path.0.split_first().ok_or_else(PyErr::bad_internal_call)?;
        for _ in attributes {
            self.save(&self.tables.getattr)?;
            if self.protocol < 2 {
                self.op(MARK);
            }
        }
        let [module, name] = match self.pickler.fix_imports.get() {
            true => self.tables.to_python2.apply(module, first.as_object())?,
            false => [module.clone(), first.into()],
        };
        let lines = [
            &self.encode_identifier("module", &module)?[..],
            &self.encode_identifier("global", &name)?[..],
        ]
        .join(&b'\n');
        self.out.emit_line(GLOBAL, lines);
        for attribute in attributes {
            self.save(attribute.as_object())?;
            self.out.write(&[if self.protocol < 2 { TUPLE } else { TUPLE2 }, REDUCE]);
        }
        Ok(())
    }

    fn encode_identifier(&self, kind: &str, name: &Object) -> PyResult<Ref<Bytes>> {
        let (text, protocol) =
            (name.downcast::<Str>().ok_or_else(PyErr::bad_argument)?, self.protocol);
        match text.encode(Some(if protocol == 3 { "utf-8" } else { "ascii" }), None) {
            Err(error) if error.matches(&exc::UnicodeEncodeError) => {
                let name = name.repr()?;
                Err(pickling_error!(
                    "can't pickle {kind} identifier {name} using pickle protocol {protocol}"
                )
                .with_context(error))
            }
            result => result,
        }
    }
}
