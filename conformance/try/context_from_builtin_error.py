# An error from a built-in operation gets a context too.
# level: language
# needs: functions, exceptions, exception-chaining, builtin KeyError, builtin ZeroDivisionError
# exercises: _PyErr_SetObject
# since: 3.9
def f():
    1 // 0
try:
    raise KeyError
except KeyError as outer:
    try:
        f()
    except ZeroDivisionError as e:
        print(e.__context__ is outer)
