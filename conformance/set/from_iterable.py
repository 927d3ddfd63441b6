# A set takes one optional iterable, and drops duplicates.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin frozenset, builtin set, builtin sorted
# exercises: set_init
# since: 3.9
print(set(), sorted(set("abab")), set({1: 2}), frozenset(), frozenset([1, 1]))
try:
    set(1)
except TypeError:
    print("TypeError")
try:
    set([], [])
except TypeError:
    print("TypeError")
try:
    frozenset(iterable=[])
except TypeError:
    print("TypeError")
