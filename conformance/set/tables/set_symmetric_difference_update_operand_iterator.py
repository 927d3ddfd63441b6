# `set.symmetric_difference_update` accepts an iterator as its operand.
# level: language
# needs: sets, builtin iter, builtin sorted
# exercises: set_symmetric_difference_update_impl
# since: 3.9
members = {1, 2, 3}
print(members.symmetric_difference_update(iter([3, 4])))
print(sorted(members))
