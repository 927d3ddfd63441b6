# A slot's descriptor refuses objects of other classes.
# level: language
# needs:
# exercises: descr_check
# since:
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
