# Starred and plain arguments mix in order.
# level: language
# needs: functions, variadic-parameters, call-unpacking, builtin range
# exercises: codegen_call_helper
# since: 3.9
def f(*a):
    print(a)
f(*"ab", 1, *[], *range(2), 3)
