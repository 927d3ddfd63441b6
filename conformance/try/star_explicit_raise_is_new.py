# raise g, unlike a bare raise, counts as a new exception.
# level: detail
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin repr
# exercises: is_same_exception_metadata
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
    except* KeyError as g:
        raise g
except ExceptionGroup as e:
    print(repr(e))
