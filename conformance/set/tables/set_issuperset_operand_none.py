# `set.issuperset` raises TypeError for None as its operand.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_issuperset_impl
# since: 3.9
try:
    print({1, 2}.issuperset(None))
except TypeError:
    print("TypeError")
