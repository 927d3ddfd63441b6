# classmethod wraps callables that are not functions.
# level: language
# needs: classes, builtin classmethod, builtin issubclass, builtin object
# exercises: cm_descr_get
# since: 3.9
class C:
    is_sub = classmethod(issubclass)
print(C.is_sub(object))
