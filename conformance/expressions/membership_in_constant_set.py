# in with a set display hashes its operand, and with a list display does not.
# level: language
# needs: exceptions, floats, sets, builtin TypeError
# exercises: optimize_lists_and_sets
# since: 3.9
x = []
print(x in [1, 2, 3], 2.0 in {1, 2, 3})
try:
    x in {1, 2, 3}
except TypeError:
    print("TypeError")
