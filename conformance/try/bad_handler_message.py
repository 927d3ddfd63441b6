# A bad class anywhere in a handler's tuple is reported, with the exception as context.
# level: detail
# needs: exceptions, exception-chaining, builtin KeyError, builtin TypeError, builtin int, builtin repr
# exercises: _PyEval_CheckExceptTypeValid
# since: 3.9
try:
    try:
        raise KeyError
    except (KeyError, int):
        pass
except TypeError as e:
    print(e, repr(e.__context__))
