# A class's special attributes cannot be deleted.
# level: detail
# needs: classes, exceptions, builtin TypeError, builtin delattr
# exercises: check_set_special_type_attr
# since: 3.12
class C:
    pass
for name in "__name__", "__qualname__", "__module__", "__doc__", "__bases__", "__type_params__":
    try:
        delattr(C, name)
    except TypeError as e:
        print(e)
