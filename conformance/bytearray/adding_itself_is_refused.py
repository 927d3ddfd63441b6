# += with itself fails, since the operand is exported.
# level: detail
# needs: exceptions, bytes, builtin BufferError, builtin bytearray
# exercises: bytearray_iconcat
# since: 3.9
a = bytearray(b"a")
try:
    a += a
except BufferError as e:
    print(e)
