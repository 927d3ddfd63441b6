# A ** argument must be a mapping.
# level: language
# needs: functions, variadic-parameters, call-unpacking, exceptions, builtin TypeError
# exercises: _PyEval_FormatKwargsError
# since: 3.9
def f(**k):
    pass
try:
    f(**[("a", 1)])
except TypeError:
    print("TypeError")
try:
    f(**None)
except TypeError:
    print("TypeError")
