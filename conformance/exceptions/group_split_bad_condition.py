# split refuses a condition that is no exception class, tuple of them or function.
# level: language
# needs: exceptions, builtin ExceptionGroup, builtin KeyError, builtin TypeError
# exercises: get_matcher_type
# since: 3.11
g = ExceptionGroup("m", [KeyError()])
for condition in 1, [KeyError], (KeyError, 1):
    try:
        g.split(condition)
    except TypeError:
        print("TypeError")
