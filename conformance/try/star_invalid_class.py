# except* refuses non-exceptions, and a group class inside a tuple.
# level: language
# needs:
# exercises: _PyEval_CheckExceptStarTypeValid
# since:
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
