# A bare raise of a wrapped exception raises the wrapper.
# level: language
# needs:
# exercises: _PyExc_PrepReraiseStar
# since:
try:
    try:
        raise KeyError
    except* KeyError:
        raise
except ExceptionGroup as g:
    print(type(g.exceptions[0]) is KeyError)
