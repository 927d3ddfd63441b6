# Only OSError itself picks a subclass by the error number.
# level: language
# needs: classes, inheritance, builtin FileNotFoundError, builtin OSError, builtin PermissionError, builtin type
# exercises: OSError_new
# since: 3.9
class E(OSError):
    pass
print(type(OSError(2, "x")) is FileNotFoundError, type(E(2, "x")) is E, type(PermissionError(2, "x")) is PermissionError)
