# A negative size is refused for each kind.
# level: detail
# needs: exceptions, bytes, import marshal, builtin ValueError, builtin bytes
# exercises: r_object
# since: 3.9
import marshal

for code in b"su([<a":
    try:
        marshal.loads(bytes([code]) + b"\xff" * 4)
    except ValueError as e:
        print(e)
