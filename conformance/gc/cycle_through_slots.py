# A cycle is found through a slot.
# level: language
# needs:
# exercises: subtype_traverse
# since:
import gc


class A:
    __slots__ = ("me",)

    def __del__(self):
        print("del")


a = A()
a.me = a
del a
gc.collect()
print("after")
