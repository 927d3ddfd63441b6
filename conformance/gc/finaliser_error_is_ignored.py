# An error in __del__ does not reach the program.
# level: language
# needs:
# exercises: slot_tp_finalize
# since:
import gc


class A:
    def __del__(self):
        print("del")
        raise KeyError


A()
gc.collect()
print("after")
