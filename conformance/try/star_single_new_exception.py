# One new exception and no rest is raised alone, with the group as context.
# level: language
# needs: exceptions, exception-chaining, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError()])
    except* KeyError:
        raise ValueError
except ValueError as e:
    print(e.__context__.message)
