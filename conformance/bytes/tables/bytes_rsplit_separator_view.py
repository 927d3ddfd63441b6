# `bytes.rsplit` accepts a memoryview as its separator.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_rsplit_impl
# since: 3.9
print(b"a---b".rsplit(memoryview(b"--")))
