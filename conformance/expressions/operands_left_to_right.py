# Operands are evaluated left to right whatever the precedence.
# level: language
# needs:
# exercises: BINARY_OP
# since:
def f(v):
    print(v)
    return v
print(f(1) + f(2) * f(3) ** f(2))
