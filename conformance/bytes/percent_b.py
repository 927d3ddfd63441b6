# %b and %s insert any buffer.
# level: language
# needs:
# exercises: format_obj
# since:
print(b"%b %s %b" % (b"a", bytearray(b"b"), memoryview(b"c")))
