# A group needs a non-empty sequence of exception instances.
# level: language
# needs: exceptions, sets, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: BaseExceptionGroup_new
# since: 3.11
try:
    ExceptionGroup("m", [])
except ValueError:
    print("ValueError")
try:
    ExceptionGroup("m", [KeyError])
except ValueError:
    print("ValueError")
try:
    ExceptionGroup("m", {KeyError()})
except TypeError:
    print("TypeError")
try:
    ExceptionGroup(None, [KeyError()])
except TypeError:
    print("TypeError")
