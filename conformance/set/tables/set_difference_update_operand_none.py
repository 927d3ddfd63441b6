# `set.difference_update` raises TypeError for None as its operand.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_difference_update_impl
# since: 3.9
members = {1, 2, 3}
try:
    print(members.difference_update(None))
except TypeError:
    print("TypeError")
