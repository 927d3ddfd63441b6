# A new exception is grouped with what was not handled.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin ValueError, builtin type
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(), TypeError()])
    except* KeyError:
        raise ValueError
except ExceptionGroup as g:
    print(g.message == "", type(g.exceptions[0]) is ValueError, g.exceptions[1].message)
