# An uncaught group ends the program.
# level: language
# needs: exceptions, builtin ExceptionGroup, builtin KeyError, builtin ValueError
# exercises: _PyErr_PrintEx
# since: 3.9
print("before")
raise ExceptionGroup("several", [KeyError(1), ValueError(2)])
