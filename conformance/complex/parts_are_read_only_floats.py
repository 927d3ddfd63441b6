# real and imag are floats that cannot be assigned.
# level: language
# needs: exceptions, builtin AttributeError, builtin complex
# exercises: complex_new_impl
# since: 3.9
z = complex(1, 2)
print(z.real, z.imag)
try:
    z.imag = 0
except AttributeError:
    print("AttributeError")
