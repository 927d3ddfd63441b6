# The terminator is refused outside a dict.
# level: detail
# needs: exceptions, bytes, import marshal, builtin TypeError
# exercises: r_object
# since: 3.9
import marshal

for data in b"0", b")\x010", b"[\1\0\0\x000", b"<\1\0\0\x000":
    try:
        marshal.loads(data)
    except TypeError as e:
        print(e)
