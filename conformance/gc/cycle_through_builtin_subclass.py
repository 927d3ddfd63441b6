# A cycle is found through the attributes of a subclass of int or str.
# level: language
# needs: functions, del, classes, inheritance, finalizers, import gc, builtin int, builtin str
# exercises: subtype_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class MyInt(int):
    pass


class MyStr(str):
    pass


n = MyInt(1)
s = MyStr("s")
n.s = s
s.n = n
s.watch = Noisy("watch")
del n, s
gc.collect()
print("after")
