# `bytearray.rsplit` accepts a memoryview as its separator.
# level: language
# needs:
# exercises: bytearray_rsplit_impl
# since:
print(bytearray(b"a--b").rsplit(memoryview(b"--")))
