# A naked exception is wrapped in a group with an empty message.
# level: detail
# needs:
# exercises: _PyEval_ExceptionGroupMatch
# since:
try:
    raise KeyError(1)
except* KeyError as group:
    print(repr(group))
