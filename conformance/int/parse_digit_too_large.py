# Each digit must be less than the base.
# level: language
# needs:
# exercises: long_from_string_base
# since:
print(int("7", 8), int("y", 35))
try:
    int("8", 8)
except ValueError:
    print("ValueError")
try:
    int("z", 35)
except ValueError:
    print("ValueError")
