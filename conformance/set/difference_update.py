# difference_update removes what any argument has.
# level: language
# needs: sets, builtin range, builtin set
# exercises: set_difference_update_impl
# since: 3.9
s = {1, 2, 3}
s.difference_update([1, 9], set(range(3, 100)))
print(s)
