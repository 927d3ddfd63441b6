# A finaliser can still use the other members of its cycle.
# level: language
# needs: functions, del, classes, finalizers, import gc
# exercises: finalize_garbage
# since: 3.9
import gc


class Plain:
    pass


class A:
    def __del__(self):
        print(self.other.value, self.other.back is self)


a = A()
a.other = Plain()
a.other.value = [1]
a.other.back = a
del a
gc.collect()
