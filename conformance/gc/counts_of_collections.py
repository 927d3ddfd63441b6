# Collecting a generation counts towards the next, and resets its own count.
# level: detail
# needs: slices, import gc
# exercises: gc_get_count_impl
# since: 3.9
import gc

gc.disable()
gc.collect()
for generation in 0, 0, 1, 2:
    gc.collect(generation)
    print(gc.get_count()[1:])
