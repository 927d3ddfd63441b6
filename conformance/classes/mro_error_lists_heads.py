# A failed linearisation names each blocked class once.
# level: detail
# needs: classes, inheritance, multiple-inheritance, exceptions, builtin TypeError, builtin object, builtin type
# exercises: set_mro_error
# since: 3.13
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
except TypeError as e:
    print(e)
try:
    type("C", (object, X, A), {})
except TypeError as e:
    print(e)
