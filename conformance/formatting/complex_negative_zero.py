# z applies to both parts.
# level: language
# needs:
# exercises: format_complex_internal
# since:
print(format(complex(-0.0, -0.001), "z.1f"), format(complex(-0.0, -0.001), ".1f"))
