# A cycle is found through an exception's traceback and frame.
# level: language
# needs: functions, classes, finalizers, exceptions, import gc, builtin KeyError
# exercises: tb_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


def f():
    a = Noisy("a")
    try:
        raise KeyError
    except KeyError as e:
        a.error = e


f()
gc.collect()
print("after")
