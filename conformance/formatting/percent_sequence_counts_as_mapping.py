# A list or bytes may go unused, as a mapping may, but text may not.
# level: detail
# needs: exceptions, bytes, builtin TypeError
# exercises: PyUnicode_Format
# since: 3.9
print("a" % [], "a" % b"")
try:
    "a" % ""
except TypeError as e:
    print(e)
