# Thresholds that are not given stay as they are.
# level: detail
# needs: exceptions, import gc, builtin TypeError
# exercises: gc_set_threshold_impl
# since: 3.13
import gc

gc.set_threshold(100, 5, 6)
gc.set_threshold(200)
print(gc.get_threshold())
gc.set_threshold(300, 7)
print(gc.get_threshold())
try:
    gc.set_threshold()
except TypeError as e:
    print(e)
