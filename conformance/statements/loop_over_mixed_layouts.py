# One attribute access serves objects that store it in different ways.
# level: language
# needs: classes, slots, builtin bool, builtin property
# exercises: LOAD_ATTR
# since: 3.9
class A:
    x = 1
class B:
    __slots__ = ("x",)
class C:
    x = property(bool)
a, b = A(), B()
a.x, b.x = 10, 100
total = 0
for o in [a] * 100 + [b, A(), C(), A]:
    total += o.x
print(total)
