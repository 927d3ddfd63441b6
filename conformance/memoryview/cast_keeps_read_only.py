# A cast or a slice of a read-only view is read-only.
# level: language
# needs: bytes, slices, builtin bytearray, builtin memoryview
# exercises: cast_to_1D
# since: 3.9
m = memoryview(b"abcd")
print(m.cast("H").readonly, m[1:].readonly, memoryview(bytearray(2)).cast("H").readonly)
