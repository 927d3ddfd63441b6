# A bytearray with a view cannot shrink.
# level: detail
# needs:
# exercises: _canresize
# since:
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
