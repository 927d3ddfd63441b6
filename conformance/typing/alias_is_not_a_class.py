# An alias cannot be called, changed or used with isinstance.
# level: language
# needs: exceptions, type-aliases, builtin AttributeError, builtin TypeError, builtin int, builtin isinstance, builtin str
# exercises: _PyTypeAlias_Type
# since: 3.12
type A = int
try:
    A()
except TypeError:
    print("TypeError")
try:
    A.__value__ = str
except AttributeError:
    print("AttributeError")
try:
    isinstance(1, A)
except TypeError:
    print("TypeError")
