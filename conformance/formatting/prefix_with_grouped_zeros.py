# A prefix is not counted into the groups of padding zeros.
# level: language
# needs:
# exercises: fill_number
# since:
print(format(10, "#012_b"), format(-255, "#011_X"))
