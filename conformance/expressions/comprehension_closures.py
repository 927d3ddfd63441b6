# Closures made in a comprehension share its last value.
# level: language
# needs: lambda, default-arguments, comprehensions, builtin range
# exercises: codegen_comprehension
# since: 3.9
print([f() for f in [lambda: n for n in range(3)]], [f() for f in [lambda n=n: n for n in range(3)]])
