# Hexadecimal, commas and NULs are not part of a float.
# level: language
# needs:
# exercises: float_from_string_inner
# since:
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
