# A reference must name an object that was marked before it.
# level: detail
# needs: exceptions, bytes, import marshal, builtin ValueError
# exercises: r_ref
# since: 3.9
import marshal

print(marshal.loads(b")\2\xe9\7\0\0\0r\0\0\0\0"))
try:
    marshal.loads(b")\2i\7\0\0\0r\0\0\0\0")
except ValueError as e:
    print(e)
try:
    marshal.loads(b"r\xff\xff\xff\xff")
except ValueError as e:
    print(e)
