# A tuple within a handler's tuple is a TypeError.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: _PyEval_CheckExceptTypeValid
# since: 3.9
def f():
    try:
        raise KeyError
    except (KeyError, (ValueError,)):
        print("caught")
try:
    f()
except TypeError:
    print("TypeError")
