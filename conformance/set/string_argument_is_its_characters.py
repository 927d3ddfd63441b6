# A string argument counts as its characters.
# level: language
# needs:
# exercises: set_update_iterable_lock_held
# since:
s = {"ab"}
s.update("ab")
print(sorted(s), {"ab"}.isdisjoint("ab"))
