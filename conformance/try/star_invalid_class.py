# except* refuses non-exceptions, and a group class inside a tuple.
# level: language
# needs: functions, exceptions, except-star, builtin BaseExceptionGroup, builtin KeyError, builtin TypeError, builtin int
# exercises: _PyEval_CheckExceptStarTypeValid
# since: 3.11
def f(what):
    try:
        raise KeyError
    except* what:
        pass
try:
    f(int)
except TypeError:
    print("TypeError")
try:
    f((KeyError, BaseExceptionGroup))
except TypeError:
    print("TypeError")
