# Each kind of damage has its own error.
# level: detail
# needs: exceptions, bytes, import marshal, builtin Exception, builtin type
# exercises: r_object
# since: 3.14
import marshal

for data in (
    b"", b"i\1", b"z", b"?", b"0", b")\0010", b"r\0\0\0\0", b"s\xff\xff\xff\xff", b"l\1\0\0\0\0\0",
    b"l\1\0\0\0\0\x80", b"u\1\0\0\0\xff", b"f\1x", b"{[\0\0\0\0N0", b")\1" * 2001,
):
    try:
        marshal.loads(data)
    except Exception as error:
        print(type(error).__name__, error)
