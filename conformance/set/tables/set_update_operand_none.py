# `set.update` raises TypeError for None as its operand.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_update_impl
# since: 3.9
members = {1, 2, 3}
try:
    print(members.update(None))
except TypeError:
    print("TypeError")
