# The text of a complex number reads back with its signs of zero.
# level: language
# needs: floats, builtin complex, builtin str
# exercises: complex_from_string_inner
# since: 3.9
for z in complex(-0.0, -0.0), complex(0.0, -0.0), complex(1e-7, -1e22):
    print(complex(str(z)))
