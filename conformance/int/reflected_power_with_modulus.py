# __rpow__ and __pow__ take a modulus, and decline a float.
# level: detail
# needs: floats
# exercises: long_pow
# since: 3.9
print((3).__rpow__(2, 5), (2).__pow__(3, None), (2).__pow__(3, 1.0))
