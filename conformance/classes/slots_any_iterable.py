# __slots__ can be a dict or an iterator.
# level: language
# needs:
# exercises: type_new_get_slots
# since:
class A:
    __slots__ = {"x": "doc"}
class B(A):
    __slots__ = iter(["y"])
b = B()
b.x, b.y = 1, 2
print(b.x, b.y, list(B.__slots__))
