# Each `except*` clause takes its part of a group.
# level: detail
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin repr
# exercises: _PyEval_ExceptionGroupMatch
# since: 3.11
try:
    raise ExceptionGroup("top", [KeyError(1), ExceptionGroup("in", [ValueError(2), KeyError(3)])])
except* KeyError as group:
    print(repr(group))
except* ValueError as group:
    print(repr(group))
