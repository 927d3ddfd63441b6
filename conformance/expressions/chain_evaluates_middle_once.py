# The middle operand of a chain is evaluated once.
# level: language
# needs: functions
# exercises: codegen_compare
# since: 3.9
def f(v):
    print(v)
    return v
print(f(1) < f(2) <= f(2))
