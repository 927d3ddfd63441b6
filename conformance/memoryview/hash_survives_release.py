# A hash taken before release is remembered.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray, builtin hash, builtin memoryview
# exercises: memory_hash
# since: 3.9
m = memoryview(b"a")
n = memoryview(b"a")
h = hash(m)
m.release()
n.release()
print(hash(m) == h)
try:
    hash(n)
except ValueError as e:
    print(e)
try:
    hash(memoryview(bytearray(1)).toreadonly())
except TypeError as e:
    print(e)
