# `bytes.split` accepts a memoryview as its separator.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_split_impl
# since: 3.9
print(b"a--b".split(memoryview(b"--")))
