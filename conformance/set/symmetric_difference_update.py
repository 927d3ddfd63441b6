# symmetric_difference_update toggles each distinct member of a list, dict or set.
# level: language
# needs: sets, builtin sorted
# exercises: set_symmetric_difference_update_impl
# since: 3.9
s = {1, 2}
s.symmetric_difference_update([2, 3, 3])
s.symmetric_difference_update({1: 0, 4: 0})
s.symmetric_difference_update({4, 5})
print(sorted(s))
