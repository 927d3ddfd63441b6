# Generic checks its parameters through the typing module.
# level: detail
# needs: classes, inheritance, exceptions, type-parameters, builtin TypeError, builtin exec, builtin int
# exercises: generic_class_getitem
# since: 3.12
class C[T]:
    pass
print(C.__orig_bases__, C.__parameters__, C[int])
try:
    C.__base__[int]
except TypeError as e:
    print(e)
try:
    exec("class D[T](C.__base__[T]): pass")
except TypeError as e:
    print(e)
