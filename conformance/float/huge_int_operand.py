# An int too large for a float overflows in mixed arithmetic.
# level: language
# needs:
# exercises: _Py_convert_int_to_double
# since:
try:
    0.0 * 10**400
except OverflowError:
    print("OverflowError")
try:
    10**400 - 1.0
except OverflowError:
    print("OverflowError")
