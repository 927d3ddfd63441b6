# += with itself fails, since the operand is exported.
# level: detail
# needs:
# exercises: bytearray_iconcat
# since:
a = bytearray(b"a")
try:
    a += a
except BufferError as e:
    print(e)
