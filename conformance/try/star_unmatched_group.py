# A group that no clause matches goes on with its leaves.
# level: language
# needs:
# exercises: _PyExc_PrepReraiseStar
# since:
leaf = KeyError()
try:
    try:
        raise ExceptionGroup("g", [leaf])
    except* ValueError:
        pass
except ExceptionGroup as g:
    print(g.message, g.exceptions == (leaf,))
