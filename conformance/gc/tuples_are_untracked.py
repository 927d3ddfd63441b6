# A tuple that can be in no cycle is not tracked, or not after a collection.
# level: detail
# needs: comprehensions, import gc, builtin int, builtin object
# exercises: _PyTuple_MaybeUntrack
# since: 3.14
import gc
gc.disable()
n = 1
flat = (n, "a")
nested, holding = (flat, n), (n, [])
print([gc.is_tracked(x) for x in (flat, nested, holding, flat + flat, (), {}, [], 1, int, object())])
gc.collect()
print([gc.is_tracked(x) for x in (flat, nested, holding)])
