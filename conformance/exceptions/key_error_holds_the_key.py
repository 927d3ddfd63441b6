# A KeyError's one argument is the key, even a tuple.
# level: language
# needs: exceptions, builtin KeyError
# exercises: _PyErr_SetKeyError
# since: 3.9
try:
    {}[1, 2]
except KeyError as e:
    print(e.args)
