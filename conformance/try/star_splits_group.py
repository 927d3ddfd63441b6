# Each `except*` clause takes its part of a group.
# level: detail
# needs:
# exercises: _PyEval_ExceptionGroupMatch
# since:
try:
    raise ExceptionGroup("top", [KeyError(1), ExceptionGroup("in", [ValueError(2), KeyError(3)])])
except* KeyError as group:
    print(repr(group))
except* ValueError as group:
    print(repr(group))
