# One default object serves all calls.
# level: language
# needs: functions, default-arguments
# exercises: codegen_default_arguments
# since: 3.9
def f(x, seen=[]):
    seen.append(x)
    return seen
f(1)
print(f(2), f(3, []), f(4))
