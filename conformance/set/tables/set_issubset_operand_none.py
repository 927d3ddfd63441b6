# `set.issubset` raises TypeError for None as its operand.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_issubset_impl
# since: 3.9
try:
    print({1, 2}.issubset(None))
except TypeError:
    print("TypeError")
