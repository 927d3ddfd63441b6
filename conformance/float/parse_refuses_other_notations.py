# Hexadecimal, commas and NULs are not part of a float.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: float_from_string_inner
# since: 3.9
try:
    float("0x1p0")
except ValueError:
    print("ValueError")
try:
    float("1,5")
except ValueError:
    print("ValueError")
try:
    float("1\0")
except ValueError:
    print("ValueError")
