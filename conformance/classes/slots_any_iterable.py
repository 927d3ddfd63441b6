# __slots__ can be a dict or an iterator.
# level: language
# needs: classes, inheritance, slots, builtin iter, builtin list
# exercises: type_new_get_slots
# since: 3.9
class A:
    __slots__ = {"x": "doc"}
class B(A):
    __slots__ = iter(["y"])
b = B()
b.x, b.y = 1, 2
print(b.x, b.y, list(B.__slots__))
