# What a finaliser stores stays alive, with all that it reaches.
# level: language
# needs: functions, del, classes, finalizers, import gc
# exercises: handle_resurrected_objects
# since: 3.9
import gc

saved = []


class A:
    def __del__(self):
        saved.append(self)


a = A()
a.data = {"me": a, "n": [1]}
del a
gc.collect()
print(saved[0].data["n"], saved[0].data["me"] is saved[0])
