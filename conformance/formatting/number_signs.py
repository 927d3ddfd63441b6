# The sign option decides what marks a positive number.
# level: language
# needs: builtin format
# exercises: calc_number_widths
# since: 3.9
print([format(1, "+"), format(1, "-"), format(1, " "), format(-1, " "), format(0, "+")])
