# `bytes` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin bytes
# exercises: _PyBytes_FromIterator
# since: 3.9
try:
    print(bytes(None))
except TypeError:
    print("TypeError")
