# A naked exception is wrapped in a group with an empty message.
# level: detail
# needs: exceptions, except-star, builtin KeyError, builtin repr
# exercises: _PyEval_ExceptionGroupMatch
# since: 3.11
try:
    raise KeyError(1)
except* KeyError as group:
    print(repr(group))
