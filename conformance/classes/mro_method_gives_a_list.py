# mro() gives a new list, and __mro__ is a tuple that cannot be assigned.
# level: language
# needs: classes, exceptions, builtin AttributeError, builtin object
# exercises: type_mro_impl
# since: 3.9
class C:
    pass
C.mro().clear()
print(C.mro() == [C, object], C.__mro__ == (C, object))
try:
    C.__mro__ = ()
except AttributeError:
    print("AttributeError")
