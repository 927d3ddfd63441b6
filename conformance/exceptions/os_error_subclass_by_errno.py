# OSError itself, and no subclass, turns into the subclass for its errno.
# level: language
# needs: classes, inheritance, builtin OSError, builtin type
# exercises: OSError_new
# since: 3.9
class Own(OSError):
    pass


for errno in [1, 2, 11, 17, 32, 110, 999, "2"]:
    print(type(OSError(errno, "m")).__name__)
print(type(Own(2, "m")).__name__, type(OSError(2)).__name__)
