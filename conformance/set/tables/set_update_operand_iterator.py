# `set.update` accepts an iterator as its operand.
# level: language
# needs:
# exercises: set_update_impl
# since:
members = {1, 2, 3}
print(members.update(iter([3, 4])))
print(sorted(members))
