# A literal has a zero real part, which minus negates too.
# level: language
# needs:
# exercises: complex_neg
# since:
print((2j).real, (-2j).real, 0 - 2j, -0j)
