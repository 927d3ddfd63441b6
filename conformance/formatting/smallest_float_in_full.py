# The smallest float has 1,074 places.
# level: language
# needs: floats, slices, builtin format, builtin len
# exercises: format_float_short
# since: 3.9
s = format(5e-324, ".1080f")
print(len(s), s[322:330], s[-12:])
