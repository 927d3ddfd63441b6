# What except* leaves of a group ends the program.
# level: language
# needs:
# exercises: _PyExc_PrepReraiseStar
# since:
try:
    raise ExceptionGroup("several", [KeyError(1), ValueError(2)])
except* KeyError:
    print("handled one")
