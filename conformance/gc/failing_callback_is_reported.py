# An error of a callback is reported, and the collection goes on.
# level: detail
# needs: functions, lambda, del, classes, finalizers, exceptions, import gc, import sys, builtin KeyError
# exercises: invoke_gc_callback
# since: 3.9
import gc
import sys


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


gc.disable()
sys.unraisablehook = lambda u: print(u.exc_value)


def callback(phase, info):
    raise KeyError(phase)


gc.callbacks.append(callback)
a = Noisy("a")
a.me = a
del a
gc.collect()
gc.callbacks.clear()
