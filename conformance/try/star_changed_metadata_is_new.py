# A reraised group whose cause was changed counts as new.
# level: detail
# needs: exceptions, exception-chaining, except-star, builtin ExceptionGroup, builtin KeyError, builtin OSError, builtin ValueError, builtin repr
# exercises: is_same_exception_metadata
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
    except* KeyError as g:
        g.__cause__ = OSError()
        raise
except ExceptionGroup as e:
    print(repr(e))
