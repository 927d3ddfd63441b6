# A group that no clause matches goes on with its leaves.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
leaf = KeyError()
try:
    try:
        raise ExceptionGroup("g", [leaf])
    except* ValueError:
        pass
except ExceptionGroup as g:
    print(g.message, g.exceptions == (leaf,))
