# A mapping's key is looked up as bytes.
# level: language
# needs:
# exercises: _PyBytes_FormatEx
# since:
print(b"%(a)d" % {b"a": 1})
try:
    b"%(a)d" % {"a": 1}
except KeyError:
    print("KeyError")
