# A mapping's key is looked up as bytes.
# level: language
# needs: exceptions, bytes, builtin KeyError
# exercises: _PyBytes_FormatEx
# since: 3.9
print(b"%(a)d" % {b"a": 1})
try:
    b"%(a)d" % {"a": 1}
except KeyError:
    print("KeyError")
