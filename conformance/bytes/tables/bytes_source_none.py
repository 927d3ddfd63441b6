# `bytes` raises TypeError for None as its source.
# level: language
# needs:
# exercises: _PyBytes_FromIterator
# since:
try:
    print(bytes(None))
except TypeError:
    print("TypeError")
