# z is refused for integer and text types.
# level: language
# needs:
# exercises: format_long_internal
# since:
print(format(0, "z.0f"))
try:
    format(0, "z")
except ValueError:
    print("ValueError")
try:
    format("a", "z")
except ValueError:
    print("ValueError")
