# `set.intersection_update` raises TypeError for None as its operand.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_intersection_update_multi_impl
# since: 3.9
members = {1, 2, 3}
try:
    print(members.intersection_update(None))
except TypeError:
    print("TypeError")
