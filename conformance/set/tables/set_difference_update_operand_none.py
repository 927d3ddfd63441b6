# `set.difference_update` raises TypeError for None as its operand.
# level: language
# needs:
# exercises: set_difference_update_impl
# since:
members = {1, 2, 3}
try:
    print(members.difference_update(None))
except TypeError:
    print("TypeError")
