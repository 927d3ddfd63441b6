# Making an exception in a handler does not set its context.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError
# exercises: _PyErr_SetObject
# since: 3.9
try:
    raise KeyError
except KeyError:
    made = ValueError()
try:
    raise made
except ValueError:
    print(made.__context__)
