# A bare `raise` puts the part back into the original group.
# level: detail
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin repr
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
    except* KeyError:
        raise
except ExceptionGroup as group:
    print(repr(group))
