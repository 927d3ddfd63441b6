# An error in __del__ does not reach the program.
# level: language
# needs: functions, classes, finalizers, exceptions, import gc, builtin KeyError
# exercises: slot_tp_finalize
# since: 3.9
import gc


class A:
    def __del__(self):
        print("del")
        raise KeyError


A()
gc.collect()
print("after")
