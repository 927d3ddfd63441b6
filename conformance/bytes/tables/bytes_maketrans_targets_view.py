# `bytes.maketrans` accepts a memoryview as its targets.
# level: language
# needs: bytes, slices, builtin bytes, builtin memoryview
# exercises: bytes_maketrans_impl
# since: 3.9
print(bytes.maketrans(b"ab", memoryview(b"xy"))[96:100])
