# What except* leaves of a group ends the program.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
try:
    raise ExceptionGroup("several", [KeyError(1), ValueError(2)])
except* KeyError:
    print("handled one")
