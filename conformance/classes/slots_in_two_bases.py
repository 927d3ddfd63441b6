# Two bases cannot both add slots, but one may have none.
# level: language
# needs: classes, inheritance, multiple-inheritance, slots, exceptions, builtin TypeError, builtin type
# exercises: best_base
# since: 3.9
class A:
    __slots__ = ("a",)
class B:
    __slots__ = ("b",)
class E:
    __slots__ = ()
class Fine(E, A):
    pass
try:
    type("Bad", (A, B), {})
except TypeError:
    print("TypeError")
