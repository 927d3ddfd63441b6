# A literal has a zero real part, which minus negates too.
# level: language
# needs: complex
# exercises: complex_neg
# since: 3.9
print((2j).real, (-2j).real, 0 - 2j, -0j)
