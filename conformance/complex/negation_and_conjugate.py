# Negation flips both signs, and conjugate flips one.
# level: language
# needs:
# exercises: complex_neg
# since:
z = complex(1, 0)
print(-z, z.conjugate(), +z)
