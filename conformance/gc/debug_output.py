# The debugging flags write to standard error.
# level: detail
# needs: del, slices, import gc, import io, import sys
# exercises: debug_cycle
# since: 3.9
import gc
import io
import sys

gc.disable()
out = sys.stderr = io.StringIO()
gc.collect()
a = []
a.append(a)
del a
gc.set_debug(gc.DEBUG_STATS | gc.DEBUG_COLLECTABLE)
gc.collect(0)
gc.set_debug(0)
for line in out.getvalue().splitlines():
    print(line.split()[:3])
