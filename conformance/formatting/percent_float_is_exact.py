# A long precision shows the exact binary value.
# level: language
# needs: floats
# exercises: format_float_short
# since: 3.9
print("%.30f %.0f" % (0.1, 1e25))
