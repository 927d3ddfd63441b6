# The type c takes no sign, # or grouping.
# level: language
# needs:
# exercises: format_long_internal
# since:
try:
    format(65, "+c")
except ValueError:
    print("ValueError")
try:
    format(65, "#c")
except ValueError:
    print("ValueError")
try:
    format(65, ",c")
except ValueError:
    print("ValueError")
