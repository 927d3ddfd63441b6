# The type c is aligned and padded as a number.
# level: language
# needs: builtin format
# exercises: format_long_internal
# since: 3.9
print([format(65, "3c"), format(65, "03c"), format(0, "c")])
