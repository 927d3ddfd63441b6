# An integer type takes no precision.
# level: language
# needs: exceptions, builtin ValueError, builtin format
# exercises: format_long_internal
# since: 3.9
try:
    format(1, ".2")
except ValueError:
    print("ValueError")
try:
    format(1, ".0d")
except ValueError:
    print("ValueError")
try:
    format(1, "s")
except ValueError:
    print("ValueError")
