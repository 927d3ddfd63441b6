# Each presentation type, and the options that change them.
# level: language
# needs: comprehensions, floats, builtin float, builtin format
# exercises: format_float_internal
# since: 3.14
for spec in "", ".3", "e", ".0e", "#.0f", "g", "#g", ".1%", "z.1f", "012,.2f", "_.7_f", "+G":
    print([format(value, spec) for value in (-0.04, 2.5, 1234567.0, 1e16, float("inf"))])
