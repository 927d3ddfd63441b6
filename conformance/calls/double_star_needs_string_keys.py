# The keys of a ** argument must be strings.
# level: language
# needs: functions, variadic-parameters, call-unpacking, exceptions, builtin TypeError
# exercises: _PyStack_UnpackDict
# since: 3.9
def f(**k):
    pass
try:
    f(**{1: 2})
except TypeError:
    print("TypeError")
