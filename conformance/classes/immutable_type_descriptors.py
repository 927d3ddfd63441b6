# The descriptors of type refuse a built-in type even when used directly.
# level: detail
# needs: descriptors, exceptions, builtin TypeError, builtin int, builtin type
# exercises: check_set_special_type_attr
# since: 3.14
for name in "__name__", "__doc__", "__annotations__", "__annotate__":
    try:
        type.__dict__[name].__set__(int, None)
    except TypeError as e:
        print(e)
