# A read-only view hashes as its bytes.
# level: language
# needs: bytes, slices, builtin hash, builtin memoryview
# exercises: memory_hash
# since: 3.9
print(hash(memoryview(b"abc")) == hash(b"abc"), hash(memoryview(b"abc")[::-2]) == hash(b"ca"))
