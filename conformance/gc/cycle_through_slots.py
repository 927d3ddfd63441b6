# A cycle is found through a slot.
# level: language
# needs: functions, del, classes, slots, finalizers, import gc
# exercises: subtype_traverse
# since: 3.9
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
