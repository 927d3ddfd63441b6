# A key that is itself a KeyError is wrapped like any other.
# level: language
# needs: exceptions, builtin KeyError
# exercises: _PyErr_SetKeyError
# since: 3.9
key = KeyError("inner")
try:
    {}[key]
except KeyError as e:
    print(e is key, e.args[0] is key)
