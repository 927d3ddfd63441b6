# The text of a complex number reads back with its signs of zero.
# level: language
# needs:
# exercises: complex_from_string_inner
# since:
for z in complex(-0.0, -0.0), complex(0.0, -0.0), complex(1e-7, -1e22):
    print(complex(str(z)))
