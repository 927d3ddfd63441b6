# Text without digits is no integer.
# level: language
# needs:
# exercises: long_from_string_base
# since:
try:
    int("")
except ValueError:
    print("ValueError")
try:
    int("  ")
except ValueError:
    print("ValueError")
