# A base cannot be listed before its own subclass.
# level: language
# needs: classes, inheritance, multiple-inheritance, exceptions, builtin TypeError, builtin type
# exercises: pmerge
# since: 3.9
class A:
    pass
class B(A):
    pass
class Fine(B, A):
    pass
try:
    type("Bad", (A, B), {})
except TypeError:
    print("TypeError")
