# A string argument counts as its characters.
# level: language
# needs: sets, builtin sorted
# exercises: set_update_iterable_lock_held
# since: 3.9
s = {"ab"}
s.update("ab")
print(sorted(s), {"ab"}.isdisjoint("ab"))
