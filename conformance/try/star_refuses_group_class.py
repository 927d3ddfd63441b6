# `except*` cannot name a group class.
# level: detail
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin TypeError
# exercises: _PyEval_CheckExceptStarTypeValid
# since: 3.11
try:
    try:
        raise KeyError
    except* ExceptionGroup:
        pass
except TypeError as error:
    print(error)
