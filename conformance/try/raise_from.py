# `from` sets the cause, instantiating a class, and `None` hides the context.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError, builtin repr
# exercises: do_raise
# since: 3.9
for cause in KeyError, KeyError(1), None:
    try:
        raise ValueError from cause
    except ValueError as error:
        print(repr(error.__cause__), error.__suppress_context__)
