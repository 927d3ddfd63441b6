# from None suppresses the context but still records it.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError, builtin type
# exercises: do_raise
# since: 3.9
try:
    try:
        raise ValueError
    except ValueError:
        raise KeyError from None
except KeyError as e:
    print(e.__cause__, type(e.__context__) is ValueError, e.__suppress_context__)
