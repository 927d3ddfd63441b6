# A set takes one optional iterable, and drops duplicates.
# level: detail
# needs:
# exercises: set_init
# since:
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
