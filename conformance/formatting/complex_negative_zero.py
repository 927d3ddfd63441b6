# z applies to both parts.
# level: language
# needs: floats, builtin complex, builtin format
# exercises: format_complex_internal
# since: 3.11
print(format(complex(-0.0, -0.001), "z.1f"), format(complex(-0.0, -0.001), ".1f"))
