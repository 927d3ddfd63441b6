# unregister compares by equality, the oldest first, and an error in a callback stops no other.
# level: detail
# needs: functions, lambda, classes, exceptions, import atexit, import sys, builtin ValueError
# exercises: atexit_unregister
# since: 3.14
import atexit
import sys


class Named:
    def __init__(self, name):
        self.name = name

    def __eq__(self, other):
        print("compare", other.name)
        return self.name == other.name

    def __call__(self):
        print("call", self.name)
        raise ValueError(self.name)


sys.unraisablehook = lambda it: print("unraisable", it.exc_value)
for name in "abac":
    atexit.register(Named(name))
atexit.unregister(Named("a"))
print(atexit._ncallbacks())
