# A bad class anywhere in a handler's tuple is reported, with the exception as context.
# level: detail
# needs:
# exercises: _PyEval_CheckExceptTypeValid
# since:
try:
    try:
        raise KeyError
    except (KeyError, int):
        pass
except TypeError as e:
    print(e, repr(e.__context__))
