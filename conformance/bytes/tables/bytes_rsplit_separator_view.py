# `bytes.rsplit` accepts a memoryview as its separator.
# level: language
# needs:
# exercises: bytes_rsplit_impl
# since:
print(b"a---b".rsplit(memoryview(b"--")))
