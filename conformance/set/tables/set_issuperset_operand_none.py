# `set.issuperset` raises TypeError for None as its operand.
# level: language
# needs:
# exercises: set_issuperset_impl
# since:
try:
    print({1, 2}.issuperset(None))
except TypeError:
    print("TypeError")
