# `bytes` accepts an iterator as its source.
# level: language
# needs: builtin bytes, builtin iter
# exercises: _PyBytes_FromIterator
# since: 3.9
print(bytes(iter([97, 98])))
