# A float or None makes no bytes.
# level: language
# needs:
# exercises: PyBytes_FromObject
# since:
try:
    bytes(1.0)
except TypeError:
    print("TypeError")
try:
    bytes(None)
except TypeError:
    print("TypeError")
