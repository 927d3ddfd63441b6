# The sign option decides what marks a positive number.
# level: language
# needs:
# exercises: calc_number_widths
# since:
print([format(1, "+"), format(1, "-"), format(1, " "), format(-1, " "), format(0, "+")])
