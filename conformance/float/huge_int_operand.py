# An int too large for a float overflows in mixed arithmetic.
# level: language
# needs: exceptions, floats, big-ints, builtin OverflowError
# exercises: _Py_convert_int_to_double
# since: 3.9
try:
    0.0 * 10**400
except OverflowError:
    print("OverflowError")
try:
    10**400 - 1.0
except OverflowError:
    print("OverflowError")
