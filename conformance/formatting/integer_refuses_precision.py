# An integer type takes no precision.
# level: language
# needs:
# exercises: format_long_internal
# since:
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
