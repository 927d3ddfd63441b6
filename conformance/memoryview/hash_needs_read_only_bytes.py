# A writable view, or one of wider items, has no hash.
# level: detail
# needs:
# exercises: memory_hash
# since:
try:
    hash(memoryview(bytearray(1)))
except ValueError:
    print("ValueError")
try:
    hash(memoryview(bytes(4)).cast("i"))
except ValueError:
    print("ValueError")
