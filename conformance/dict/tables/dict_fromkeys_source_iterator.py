# `dict.fromkeys` accepts an iterator as its source.
# level: language
# needs: builtin dict, builtin iter
# exercises: _PyDict_FromKeys
# since: 3.9
print(dict.fromkeys(iter([2, 1])))
