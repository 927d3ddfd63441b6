# Built-in exceptions take no keyword arguments.
# level: language
# needs:
# exercises: BaseException_init
# since:
try:
    Exception(message="x")
except TypeError:
    print("TypeError")
try:
    OSError(errno=1)
except TypeError:
    print("TypeError")
