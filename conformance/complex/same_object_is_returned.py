# complex() and float() return an exact argument itself.
# level: detail
# needs:
# exercises: actual_complex_new
# since:
z = complex(1, 2)
x = float("1.5")
print(complex(z) is z, complex.from_number(z) is z, float(x) is x, x.real is x, z.conjugate() is z)
