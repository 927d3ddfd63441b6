# A slice selects whole rows.
# level: language
# needs:
# exercises: memory_subscript
# since:
print(memoryview(b"abcdef").cast("B", [3, 2])[::-2].tolist())
