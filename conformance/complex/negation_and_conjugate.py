# Negation flips both signs, and conjugate flips one.
# level: language
# needs: builtin complex
# exercises: complex_neg
# since: 3.9
z = complex(1, 0)
print(-z, z.conjugate(), +z)
