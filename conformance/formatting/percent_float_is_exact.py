# A long precision shows the exact binary value.
# level: language
# needs:
# exercises: format_float_short
# since:
print("%.30f %.0f" % (0.1, 1e25))
