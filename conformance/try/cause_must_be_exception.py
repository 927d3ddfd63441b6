# A cause must be an exception or None.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin TypeError, builtin int
# exercises: do_raise
# since: 3.9
try:
    raise KeyError from 1
except TypeError:
    print("TypeError")
try:
    raise KeyError from int
except TypeError:
    print("TypeError")
