# An underscore cannot lead, trail or be doubled.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: long_from_string_base
# since: 3.9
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
