# Callbacks run before and after a collection, during which another does nothing.
# level: detail
# needs: lambda, del, import gc
# exercises: invoke_gc_callback
# since: 3.9
import gc
gc.collect()
gc.callbacks.append(lambda phase, info: print(phase, info, gc.collect()))
x = []; x.append(x); del x
gc.collect(1)
gc.callbacks.clear()
