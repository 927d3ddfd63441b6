# One new exception and no rest is raised alone, with the group as context.
# level: language
# needs:
# exercises: _PyExc_PrepReraiseStar
# since:
try:
    try:
        raise ExceptionGroup("g", [KeyError()])
    except* KeyError:
        raise ValueError
except ValueError as e:
    print(e.__context__.message)
