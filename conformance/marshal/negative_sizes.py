# A negative size is refused for each kind.
# level: detail
# needs:
# exercises: r_object
# since:
import marshal

for code in b"su([<a":
    try:
        marshal.loads(bytes([code]) + b"\xff" * 4)
    except ValueError as e:
        print(e)
