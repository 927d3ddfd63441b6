# A leaf goes only to the first clause that matches it.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin LookupError
# exercises: CHECK_EG_MATCH
# since: 3.11
try:
    raise ExceptionGroup("g", [KeyError()])
except* LookupError:
    print("first")
except* KeyError:
    print("second")
