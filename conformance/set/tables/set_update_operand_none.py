# `set.update` raises TypeError for None as its operand.
# level: language
# needs:
# exercises: set_update_impl
# since:
members = {1, 2, 3}
try:
    print(members.update(None))
except TypeError:
    print("TypeError")
