# `dict.fromkeys` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin dict
# exercises: _PyDict_FromKeys
# since: 3.9
try:
    print(dict.fromkeys(None))
except TypeError:
    print("TypeError")
