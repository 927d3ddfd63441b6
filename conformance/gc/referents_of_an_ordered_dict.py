# An OrderedDict refers to its keys in their order, and then to what a dict does.
# level: detail
# needs: comprehensions, import collections, import gc, builtin globals, builtin object, builtin type
# exercises: odict_traverse
# since: 3.9
import collections, gc
key = object()
ordered = collections.OrderedDict({1: "a", 2: "b"})
ordered.move_to_end(1)
print(gc.get_referents(ordered))
ordered[key] = 0
print([type(it).__name__ for it in gc.get_referrers(key) if it is not globals()])
