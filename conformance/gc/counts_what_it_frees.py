# collect() returns how many objects were unreachable.
# level: detail
# needs: del, classes, import gc
# exercises: gc_collect_impl
# since: 3.11
import gc
class C: pass
gc.collect()
l = []; l.append(l); del l
print(gc.collect())
d = {}; d[0] = (d, [1], "text"); del d
print(gc.collect())
a, b = C(), C(); a.other, b.other = b, a; del a
print(gc.collect(), gc.collect())
del b
print(gc.collect())
