# A bare `raise` puts the part back into the original group.
# level: detail
# needs:
# exercises: _PyExc_PrepReraiseStar
# since:
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
    except* KeyError:
        raise
except ExceptionGroup as group:
    print(repr(group))
