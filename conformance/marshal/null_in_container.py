# The terminator is refused outside a dict.
# level: detail
# needs:
# exercises: r_object
# since:
import marshal

for data in b"0", b")\x010", b"[\1\0\0\x000", b"<\1\0\0\x000":
    try:
        marshal.loads(data)
    except TypeError as e:
        print(e)
