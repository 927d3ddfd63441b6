# Members before an error stay in the set.
# level: detail
# needs: exceptions, builtin TypeError, builtin set
# exercises: set_update_iterable_lock_held
# since: 3.9
s = set()
try:
    s.update([1, [], 2])
except TypeError:
    print("TypeError")
print(s)
