# A handler catches subclasses and not base classes.
# level: language
# needs:
# exercises: PyErr_GivenExceptionMatches
# since:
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
