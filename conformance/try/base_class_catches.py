# A handler catches subclasses and not base classes.
# level: language
# needs: exceptions, builtin KeyError, builtin LookupError
# exercises: PyErr_GivenExceptionMatches
# since: 3.9
try:
    raise KeyError
except LookupError:
    print("caught")
try:
    try:
        raise LookupError
    except KeyError:
        print("wrong")
except LookupError:
    print("outer")
