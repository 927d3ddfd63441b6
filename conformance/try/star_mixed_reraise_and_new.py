# Reraised and unhandled leaves are rejoined, after the new exceptions.
# level: detail
# needs: exceptions, except-star, builtin BaseException, builtin ExceptionGroup, builtin KeyError, builtin OSError, builtin SystemExit, builtin ValueError, builtin repr
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ExceptionGroup("n", [ValueError(2), OSError(3)])])
    except* OSError:
        raise
    except* ValueError:
        raise SystemExit(4)
except BaseException as e:
    print(repr(e))
