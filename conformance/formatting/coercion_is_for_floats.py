# z is refused for integer and text types.
# level: language
# needs: exceptions, builtin ValueError, builtin format
# exercises: format_long_internal
# since: 3.11
print(format(0, "z.0f"))
try:
    format(0, "z")
except ValueError:
    print("ValueError")
try:
    format("a", "z")
except ValueError:
    print("ValueError")
