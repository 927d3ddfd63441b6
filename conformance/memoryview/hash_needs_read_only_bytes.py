# A writable view, or one of wider items, has no hash.
# level: detail
# needs: exceptions, builtin ValueError, builtin bytearray, builtin bytes, builtin hash, builtin memoryview
# exercises: memory_hash
# since: 3.9
try:
    hash(memoryview(bytearray(1)))
except ValueError:
    print("ValueError")
try:
    hash(memoryview(bytes(4)).cast("i"))
except ValueError:
    print("ValueError")
