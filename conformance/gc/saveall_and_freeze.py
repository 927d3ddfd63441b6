# Garbage can be saved in place of being freed, and frozen objects are not collected.
# level: detail
# needs: del, import gc
# exercises: delete_garbage, _PyGC_Freeze
# since: 3.13
import gc
gc.collect()
gc.set_debug(gc.DEBUG_SAVEALL)
x = [1]; x.append(x); del x
print(gc.collect(), gc.garbage)
gc.set_debug(0)
gc.freeze()
gc.garbage.clear()
print(gc.collect(), gc.get_freeze_count() > 0)
gc.unfreeze()
print(gc.collect(), gc.get_freeze_count())
