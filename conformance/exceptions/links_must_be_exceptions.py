# Cause and context take only instances or None.
# level: language
# needs: exceptions, exception-chaining, tracebacks, builtin Exception, builtin KeyError, builtin TypeError
# exercises: BaseException___context___set_impl
# since: 3.9
e = Exception()
try:
    e.__cause__ = KeyError
except TypeError:
    print("TypeError")
try:
    e.__context__ = "text"
except TypeError:
    print("TypeError")
try:
    e.__traceback__ = 1
except TypeError:
    print("TypeError")
