# Constants are shared only if they have the same types and signs throughout.
# level: detail
# needs: lambda, floats, complex, bytes
# exercises: _PyCode_ConstantKey
# since: 3.9
values = [0.0, -0.0, 0j, -0j, False, 1000, 1000.0, (1000,), (1000.0,), "a", b"a"]
print(values)
f, g = lambda: (1000, "two words"), lambda: (1000, "two words")
print(f() is g(), f()[0] is values[5])
