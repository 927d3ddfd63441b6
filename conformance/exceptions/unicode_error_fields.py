# A UnicodeEncodeError shows its five arguments as attributes.
# level: language
# needs: exceptions, builtin TypeError, builtin UnicodeEncodeError
# exercises: UnicodeEncodeError_init
# since: 3.9
e = UnicodeEncodeError("codec", "text", 1, 2, "why")
print(e.encoding, e.object, e.start, e.end, e.reason)
try:
    UnicodeEncodeError("codec")
except TypeError:
    print("TypeError")
