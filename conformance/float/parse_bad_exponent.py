# An exponent needs digits and a mantissa.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: PyOS_string_to_double
# since: 3.9
try:
    float("1e")
except ValueError:
    print("ValueError")
try:
    float("1e+")
except ValueError:
    print("ValueError")
try:
    float("e5")
except ValueError:
    print("ValueError")
try:
    float("1e1.0")
except ValueError:
    print("ValueError")
