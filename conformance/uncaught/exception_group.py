# An uncaught group ends the program.
# level: language
# needs:
# exercises: _PyErr_PrintEx
# since:
print("before")
raise ExceptionGroup("several", [KeyError(1), ValueError(2)])
