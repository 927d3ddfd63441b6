# An object whose __init__ raised is still finalised.
# level: language
# needs: functions, classes, finalizers, exceptions, import gc, builtin KeyError
# exercises: slot_tp_finalize
# since: 3.9
import gc


class A:
    def __init__(self):
        raise KeyError

    def __del__(self):
        print("del")


try:
    A()
except KeyError:
    pass
gc.collect()
print("after")
