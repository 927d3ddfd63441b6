# `set.difference_update` accepts an iterator as its operand.
# level: language
# needs:
# exercises: set_difference_update_impl
# since:
members = {1, 2, 3}
print(members.difference_update(iter([3, 4])))
print(sorted(members))
