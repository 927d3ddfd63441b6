# A bare raise of a wrapped exception raises the wrapper.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin type
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
try:
    try:
        raise KeyError
    except* KeyError:
        raise
except ExceptionGroup as g:
    print(type(g.exceptions[0]) is KeyError)
