# Sequences show their items backwards, and a dict hides keys that are all strings.
# level: detail
# needs: comprehensions, sets, import gc, builtin int, builtin list, builtin object, builtin type
# exercises: gc_get_referents_impl
# since: 3.9
import gc
print(gc.get_referents([1, 2], (3, 4), {"k": 5}, {6: 7}, {8}, "text", int))
target = object()
holder = [target]
print([x is holder for x in gc.get_referrers(target) if type(x) is list])
