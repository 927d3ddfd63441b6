# `bytes.split` accepts a memoryview as its separator.
# level: language
# needs:
# exercises: bytes_split_impl
# since:
print(b"a--b".split(memoryview(b"--")))
