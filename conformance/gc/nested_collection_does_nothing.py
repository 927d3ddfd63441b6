# collect returns zero while a collection is running.
# level: detail
# needs: functions, del, classes, finalizers, import gc
# exercises: gc_collect_main
# since: 3.9
import gc

gc.disable()


class A:
    def __del__(self):
        junk = []
        junk.append(junk)
        del junk
        print(gc.collect())


a = A()
a.me = a
del a
gc.collect()
