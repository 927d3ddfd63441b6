# A handler cannot name a list or an instance.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin TypeError
# exercises: _PyEval_CheckExceptTypeValid
# since: 3.9
def f(what):
    try:
        raise KeyError
    except what:
        pass
try:
    f([KeyError])
except TypeError:
    print("TypeError")
try:
    f(KeyError())
except TypeError:
    print("TypeError")
