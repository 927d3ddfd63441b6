# Reraised and unhandled leaves are rejoined, after the new exceptions.
# level: detail
# needs:
# exercises: _PyExc_PrepReraiseStar
# since:
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ExceptionGroup("n", [ValueError(2), OSError(3)])])
    except* OSError:
        raise
    except* ValueError:
        raise SystemExit(4)
except BaseException as e:
    print(repr(e))
