# A key may hold parentheses, and be followed by flags.
# level: language
# needs:
# exercises: _PyBytes_FormatEx
# since:
print(b"%((k))-3b|%((k)).1a" % {b"(k)": b"v"})
try:
    b"%(k)b" % (b"v",)
except TypeError:
    print("TypeError")
