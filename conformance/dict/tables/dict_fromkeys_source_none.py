# `dict.fromkeys` raises TypeError for None as its source.
# level: language
# needs:
# exercises: _PyDict_FromKeys
# since:
try:
    print(dict.fromkeys(None))
except TypeError:
    print("TypeError")
