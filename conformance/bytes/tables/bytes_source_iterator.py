# `bytes` accepts an iterator as its source.
# level: language
# needs:
# exercises: _PyBytes_FromIterator
# since:
print(bytes(iter([97, 98])))
