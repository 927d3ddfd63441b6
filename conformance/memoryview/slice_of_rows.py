# A slice selects whole rows.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: memory_subscript
# since: 3.9
print(memoryview(b"abcdef").cast("B", [3, 2])[::-2].tolist())
