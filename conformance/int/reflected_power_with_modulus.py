# __rpow__ and __pow__ take a modulus, and decline a float.
# level: detail
# needs:
# exercises: long_pow
# since:
print((3).__rpow__(2, 5), (2).__pow__(3, None), (2).__pow__(3, 1.0))
