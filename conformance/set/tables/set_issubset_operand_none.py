# `set.issubset` raises TypeError for None as its operand.
# level: language
# needs:
# exercises: set_issubset_impl
# since:
try:
    print({1, 2}.issubset(None))
except TypeError:
    print("TypeError")
