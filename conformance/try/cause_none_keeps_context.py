# from None suppresses the context but still records it.
# level: language
# needs:
# exercises: do_raise
# since:
try:
    try:
        raise ValueError
    except ValueError:
        raise KeyError from None
except KeyError as e:
    print(e.__cause__, type(e.__context__) is ValueError, e.__suppress_context__)
