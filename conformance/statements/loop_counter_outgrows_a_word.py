# An int in a loop grows past a machine word without wrapping.
# level: language
# needs: builtin range
# exercises: BINARY_OP_MULTIPLY_INT
# since: 3.9
n = 1
for _ in range(100):
    n = n * 2 + 1
print(n)
