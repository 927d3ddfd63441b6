# A list or bytes may go unused, as a mapping may, but text may not.
# level: detail
# needs:
# exercises: PyUnicode_Format
# since:
print("a" % [], "a" % b"")
try:
    "a" % ""
except TypeError as e:
    print(e)
