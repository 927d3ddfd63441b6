# Rounding can add a digit, and with it a group.
# level: language
# needs:
# exercises: format_float_short
# since:
print(format(999.96, ",.1f"), format(0.96, ".1f"), format(0.04, ".1f"), format(0.006, ".2f"))
