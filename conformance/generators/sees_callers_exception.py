# A generator that handles nothing sees the exception of whoever resumes it.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin ValueError, builtin next
# exercises: _PyErr_GetTopmostException
# since: 3.9
def g():
    try:
        raise
    except KeyError:
        print("KeyError")
    yield
    try:
        raise
    except ValueError:
        print("ValueError")
it = g()
try:
    raise KeyError
except KeyError:
    next(it)
try:
    raise ValueError
except ValueError:
    next(it, None)
