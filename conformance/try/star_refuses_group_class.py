# `except*` cannot name a group class.
# level: detail
# needs:
# exercises: _PyEval_CheckExceptStarTypeValid
# since:
try:
    try:
        raise KeyError
    except* ExceptionGroup:
        pass
except TypeError as error:
    print(error)
