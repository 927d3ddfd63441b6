# A key may hold parentheses, and be followed by flags.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: _PyBytes_FormatEx
# since: 3.9
print(b"%((k))-3b|%((k)).1a" % {b"(k)": b"v"})
try:
    b"%(k)b" % (b"v",)
except TypeError:
    print("TypeError")
