# An exception in `finally` has the first as its context.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError, builtin repr
# exercises: codegen_try_finally
# since: 3.9
try:
    try:
        raise KeyError(1)
    finally:
        raise ValueError(2)
except ValueError as error:
    print(repr(error.__context__), error.__cause__, error.__suppress_context__)
