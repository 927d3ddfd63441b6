# `set.intersection_update` accepts an iterator as its operand.
# level: language
# needs: sets, builtin iter, builtin sorted
# exercises: set_intersection_update_multi_impl
# since: 3.9
members = {1, 2, 3}
print(members.intersection_update(iter([3, 4])))
print(sorted(members))
