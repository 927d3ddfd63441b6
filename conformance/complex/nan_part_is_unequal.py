# A complex number with a NaN part equals nothing, and is true.
# level: language
# needs: builtin bool, builtin complex, builtin float
# exercises: complex_richcompare
# since: 3.9
NAN = float("nan")
z = complex(0, NAN)
print(z == z, z != z, z == 0, bool(z))
