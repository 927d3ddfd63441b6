# Two bases that order their own bases differently cannot be combined.
# level: language
# needs: classes, inheritance, multiple-inheritance, exceptions, builtin TypeError, builtin type
# exercises: set_mro_error
# since: 3.9
class X:
    pass
class Y:
    pass
class A(X, Y):
    pass
class B(Y, X):
    pass
try:
    type("C", (A, B), {})
except TypeError:
    print("TypeError")
