# Built-in exceptions take no keyword arguments.
# level: detail
# needs: keyword-arguments, exceptions, builtin Exception, builtin OSError, builtin TypeError
# exercises: BaseException_init
# since: 3.9
try:
    Exception(message="x")
except TypeError:
    print("TypeError")
try:
    OSError(errno=1)
except TypeError:
    print("TypeError")
