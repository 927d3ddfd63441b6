# An int operand is rounded to a float before the operation.
# level: language
# needs: floats
# exercises: _Py_convert_int_to_double
# since: 3.9
print((2**53 + 1) - 2.0**53, (2**53 + 1) % 2.0)
