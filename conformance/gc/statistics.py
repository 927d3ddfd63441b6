# Statistics count collections and objects for each generation.
# level: detail
# needs: del, import gc
# exercises: gc_get_stats_impl
# since: 3.9
import gc

gc.disable()
gc.collect()
before = gc.get_stats()[1]
a = []
a.append(a)
del a
gc.collect(1)
after = gc.get_stats()[1]
for key in after:
    print(key, after[key] - before[key])
