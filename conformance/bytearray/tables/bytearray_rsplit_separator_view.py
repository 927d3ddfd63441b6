# `bytearray.rsplit` accepts a memoryview as its separator.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_rsplit_impl
# since: 3.9
print(bytearray(b"a--b").rsplit(memoryview(b"--")))
