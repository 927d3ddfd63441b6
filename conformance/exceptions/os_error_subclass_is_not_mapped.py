# Only OSError itself picks a subclass by the error number.
# level: language
# needs:
# exercises: OSError_new
# since:
class E(OSError):
    pass
print(type(OSError(2, "x")) is FileNotFoundError, type(E(2, "x")) is E, type(PermissionError(2, "x")) is PermissionError)
