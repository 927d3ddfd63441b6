# A UnicodeEncodeError shows its five arguments as attributes.
# level: language
# needs:
# exercises: UnicodeEncodeError_init
# since:
e = UnicodeEncodeError("codec", "text", 1, 2, "why")
print(e.encoding, e.object, e.start, e.end, e.reason)
try:
    UnicodeEncodeError("codec")
except TypeError:
    print("TypeError")
