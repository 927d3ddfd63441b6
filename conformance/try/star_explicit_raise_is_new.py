# raise g, unlike a bare raise, counts as a new exception.
# level: detail
# needs:
# exercises: is_same_exception_metadata
# since:
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
    except* KeyError as g:
        raise g
except ExceptionGroup as e:
    print(repr(e))
