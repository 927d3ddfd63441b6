# Numbers are aligned right by default, and = pads after the sign.
# level: language
# needs: builtin format
# exercises: calc_number_widths
# since: 3.9
print([format(-1, "4"), format(-1, "<4"), format(-1, "^5"), format(-1, "=4"), format(1, "*=+4")])
