# A KeyError's one argument is the key, even a tuple.
# level: language
# needs:
# exercises: _PyErr_SetKeyError
# since:
try:
    {}[1, 2]
except KeyError as e:
    print(e.args)
