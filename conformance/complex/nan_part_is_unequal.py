# A complex number with a NaN part equals nothing, and is true.
# level: language
# needs:
# exercises: complex_richcompare
# since:
NAN = float("nan")
z = complex(0, NAN)
print(z == z, z != z, z == 0, bool(z))
