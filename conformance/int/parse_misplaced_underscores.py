# An underscore cannot lead, trail or be doubled.
# level: language
# needs:
# exercises: long_from_string_base
# since:
try:
    int("_1")
except ValueError:
    print("ValueError")
try:
    int("1_")
except ValueError:
    print("ValueError")
try:
    int("1__0")
except ValueError:
    print("ValueError")
