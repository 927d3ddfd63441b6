# A cycle is found through a view of its own bytes.
# level: language
# needs: functions, del, classes, inheritance, finalizers, import gc, builtin bytearray, builtin memoryview
# exercises: memory_clear
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class MyBytearray(bytearray):
    pass


a = MyBytearray(1)
a.view = memoryview(a)
a.watch = Noisy("watch")
del a
gc.collect()
print("after")
