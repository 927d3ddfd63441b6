# A read-only view hashes as its bytes.
# level: language
# needs:
# exercises: memory_hash
# since:
print(hash(memoryview(b"abc")) == hash(b"abc"), hash(memoryview(b"abc")[::-2]) == hash(b"ca"))
