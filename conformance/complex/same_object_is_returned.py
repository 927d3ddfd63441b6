# complex() and float() return an exact argument itself.
# level: detail
# needs: builtin complex, builtin float
# exercises: actual_complex_new
# since: 3.14
z = complex(1, 2)
x = float("1.5")
print(complex(z) is z, complex.from_number(z) is z, float(x) is x, x.real is x, z.conjugate() is z)
