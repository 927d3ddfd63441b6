# Only zeros after the sign are grouped.
# level: language
# needs: builtin format
# exercises: calc_number_widths
# since: 3.9
print(format(1234, "*=9,"), format(1234, "0>9,"), format(1234, "0=9,"))
