# A view refuses a request that its layout cannot meet.
# level: detail
# needs: exceptions, bytes, slices, builtin BufferError, builtin memoryview
# exercises: memory_getbuf
# since: 3.12
m = memoryview(b"abcd")
try:
    m.__buffer__(1)
except BufferError as e:
    print(e)
try:
    m[::2].__buffer__(0)
except BufferError as e:
    print(e)
try:
    m[::2].__buffer__(0x38)
except BufferError as e:
    print(e)
try:
    m[::2].__buffer__(0x98)
except BufferError as e:
    print(e)
try:
    m.cast("B", [2, 2]).__buffer__(0x58)
except BufferError as e:
    print(e)
try:
    m.__buffer__(4)
except BufferError as e:
    print(e)
try:
    b"".__buffer__(1)
except BufferError as e:
    print(e)
