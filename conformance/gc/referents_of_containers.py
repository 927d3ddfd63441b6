# A dict of strings refers only to its values, and a list to its items in reverse.
# level: detail
# needs: import gc, builtin slice
# exercises: gc_get_referents_impl
# since: 3.9
import gc

print(
    gc.get_referents({"a": 1}),
    gc.get_referents({1: 2}),
    gc.get_referents([1, 2], (3, 4)),
    gc.get_referents(slice(1, 2, 3)),
    gc.get_referents(1, "a"),
)
