# `dict.fromkeys` accepts an iterator as its source.
# level: language
# needs:
# exercises: _PyDict_FromKeys
# since:
print(dict.fromkeys(iter([2, 1])))
