# Making an exception in a handler does not set its context.
# level: language
# needs:
# exercises: _PyErr_SetObject
# since:
try:
    raise KeyError
except KeyError:
    made = ValueError()
try:
    raise made
except ValueError:
    print(made.__context__)
