# Text beyond the range of floats gives infinity or zero.
# level: language
# needs: builtin float
# exercises: PyOS_string_to_double
# since: 3.9
print(float("1e309"), float("-1e999999999999999999"), float("-1e-400"), float("0e999999999999"))
