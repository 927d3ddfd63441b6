# A generator that handles nothing sees the exception of whoever resumes it.
# level: language
# needs:
# exercises: _PyErr_GetTopmostException
# since:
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
