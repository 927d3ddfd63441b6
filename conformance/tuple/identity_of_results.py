# Operations that change nothing return the exact tuple itself.
# level: detail
# needs: classes, inheritance, slices, builtin tuple, builtin type
# exercises: tuple_subscript
# since: 3.9
class T(tuple): pass
for t in (tuple([1, 2]), T([1, 2])):
    print(t[:] is t, t * 1 is t, t + () is t, () + t is t, tuple(t) is t, t[::-1][::-1] is t)
    print(type(t[:]).__name__, type(t * 1).__name__, t.__getnewargs__())
print(tuple([]) is (1,)[1:], (1,) * -3 is T() * 2, T() is T())
