# A slot's descriptor refuses objects of other classes.
# level: language
# needs: classes, slots, exceptions, builtin TypeError
# exercises: descr_check
# since: 3.9
class A:
    __slots__ = ("x",)
class B:
    x = A.x
try:
    B().x
except TypeError:
    print("TypeError")
try:
    B().x = 1
except TypeError:
    print("TypeError")
