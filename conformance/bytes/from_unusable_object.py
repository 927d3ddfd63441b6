# A float or None makes no bytes.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin bytes
# exercises: PyBytes_FromObject
# since: 3.9
try:
    bytes(1.0)
except TypeError:
    print("TypeError")
try:
    bytes(None)
except TypeError:
    print("TypeError")
