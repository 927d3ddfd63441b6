# A bytearray with a view cannot grow.
# level: detail
# needs: exceptions, bytes, builtin BufferError, builtin bytearray, builtin memoryview
# exercises: _canresize
# since: 3.9
a = bytearray(b"ab")
m = memoryview(a)
try:
    a.append(0)
except BufferError:
    print("BufferError")
try:
    a.extend(b"c")
except BufferError:
    print("BufferError")
try:
    a.insert(0, 0)
except BufferError:
    print("BufferError")
try:
    a += b"c"
except BufferError:
    print("BufferError")
try:
    a *= 2
except BufferError:
    print("BufferError")
print(a)
