# A set can be sought, removed and discarded as if it were frozen.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: set_contains_lock_held
# since: 3.9
s = {frozenset([1]), frozenset()}
print({1} in s, {2} in s, {1} in frozenset(s))
s.remove({1})
s.discard(set())
print(s)
