# %b and %s insert any buffer.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: format_obj
# since: 3.9
print(b"%b %s %b" % (b"a", bytearray(b"b"), memoryview(b"c")))
