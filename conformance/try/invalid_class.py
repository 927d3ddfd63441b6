# A handler's class is checked only when an exception arrives.
# level: detail
# needs: exceptions, exception-chaining, builtin KeyError, builtin TypeError, builtin repr
# exercises: _PyEval_CheckExceptTypeValid
# since: 3.9
try:
    print("fine")
except 1:
    pass
try:
    try:
        raise KeyError
    except (KeyError, 1):
        pass
except TypeError as error:
    print(error, repr(error.__context__))
