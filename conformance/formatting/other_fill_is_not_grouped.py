# Only zeros after the sign are grouped.
# level: language
# needs:
# exercises: calc_number_widths
# since:
print(format(1234, "*=9,"), format(1234, "0>9,"), format(1234, "0=9,"))
