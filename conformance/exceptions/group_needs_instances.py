# A group needs a non-empty sequence of exception instances.
# level: language
# needs:
# exercises: BaseExceptionGroup_new
# since:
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
