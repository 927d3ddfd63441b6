# `set.symmetric_difference_update` accepts an iterator as its operand.
# level: language
# needs:
# exercises: set_symmetric_difference_update_impl
# since:
members = {1, 2, 3}
print(members.symmetric_difference_update(iter([3, 4])))
print(sorted(members))
