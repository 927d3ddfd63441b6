# If a subclass cannot be linearised, an assignment to __bases__ is undone.
# level: detail
# needs: classes, inheritance, multiple-inheritance, exceptions, builtin TypeError, builtin object
# exercises: type_new
# since: 3.9
class R:
    pass
class X(R):
    pass
class B(R):
    pass
class C(X, B):
    pass
try:
    B.__bases__ = (X,)
except TypeError:
    print("TypeError")
print(B.__mro__ == (B, R, object), C.__mro__ == (C, X, B, R, object))
