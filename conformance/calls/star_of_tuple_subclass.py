# *args is a plain tuple even when a subclass was unpacked.
# level: language
# needs: functions, variadic-parameters, call-unpacking, classes, inheritance, builtin tuple, builtin type
# exercises: CALL_FUNCTION_EX
# since: 3.9
class T(tuple):
    pass
def f(*a):
    return type(a) is tuple
print(f(*T((1, 2))))
