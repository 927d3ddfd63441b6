# A prefix is not counted into the groups of padding zeros.
# level: language
# needs: builtin format
# exercises: fill_number
# since: 3.9
print(format(10, "#012_b"), format(-255, "#011_X"))
