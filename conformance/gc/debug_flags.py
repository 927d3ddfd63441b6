# The debugging flags are bits that can be read back.
# level: detail
# needs: import gc
# exercises: gc_set_debug_impl
# since: 3.9
import gc

print(gc.DEBUG_STATS, gc.DEBUG_COLLECTABLE, gc.DEBUG_UNCOLLECTABLE, gc.DEBUG_SAVEALL, gc.DEBUG_LEAK)
gc.set_debug(4)
print(gc.get_debug())
