# A bytearray with a view cannot shrink.
# level: detail
# needs: del, exceptions, bytes, slices, builtin BufferError, builtin bytearray, builtin memoryview
# exercises: _canresize
# since: 3.9
a = bytearray(b"ab")
m = memoryview(a)
try:
    a.pop()
except BufferError:
    print("BufferError")
try:
    a.remove(97)
except BufferError:
    print("BufferError")
try:
    a.clear()
except BufferError:
    print("BufferError")
try:
    del a[0]
except BufferError:
    print("BufferError")
try:
    del a[::2]
except BufferError:
    print("BufferError")
print(a)
