# classmethod wraps callables that are not functions.
# level: language
# needs:
# exercises: cm_descr_get
# since:
class C:
    is_sub = classmethod(issubclass)
print(C.is_sub(object))
