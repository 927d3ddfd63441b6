# Operands are evaluated left to right whatever the precedence.
# level: language
# needs: functions
# exercises: BINARY_OP
# since: 3.9
def f(v):
    print(v)
    return v
print(f(1) + f(2) * f(3) ** f(2))
