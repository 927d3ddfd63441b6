# `bytes.maketrans` accepts a memoryview as its targets.
# level: language
# needs:
# exercises: bytes_maketrans_impl
# since:
print(bytes.maketrans(b"ab", memoryview(b"xy"))[96:100])
