# A star argument must be iterable.
# level: language
# needs: functions, variadic-parameters, call-unpacking, exceptions, builtin TypeError
# exercises: CALL_FUNCTION_EX
# since: 3.9
def f(*a):
    pass
try:
    f(*1)
except TypeError:
    print("TypeError")
try:
    f(0, *None)
except TypeError:
    print("TypeError")
