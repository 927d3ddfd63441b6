# A key that is itself a KeyError is wrapped like any other.
# level: language
# needs:
# exercises: _PyErr_SetKeyError
# since:
key = KeyError("inner")
try:
    {}[key]
except KeyError as e:
    print(e is key, e.args[0] is key)
