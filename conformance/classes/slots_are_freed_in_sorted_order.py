# Slots are released in sorted order, a subclass's first, and the dict last.
# level: detail
# needs: functions, del, classes, inheritance, slots, finalizers
# exercises: clear_slots
# since: 3.9
class T:
    def __init__(self, n):
        self.n = n
    def __del__(self):
        print(self.n)
class A:
    __slots__ = ("b", "a", "__dict__")
class B(A):
    __slots__ = ("z",)
x = B()
x.other, x.b, x.a, x.z = T("other"), T("b"), T("a"), T("z")
del x
