# Members before an error stay in the set.
# level: language
# needs:
# exercises: set_update_iterable_lock_held
# since:
s = set()
try:
    s.update([1, [], 2])
except TypeError:
    print("TypeError")
print(s)
