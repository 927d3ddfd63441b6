# Loading fails on an unhashable key or member.
# level: detail
# needs: exceptions, bytes, import marshal, builtin TypeError
# exercises: r_object
# since: 3.14
import marshal

try:
    marshal.loads(b"{[\0\0\0\0N0")
except TypeError as e:
    print(e)
try:
    marshal.loads(b">\1\0\0\0[\0\0\0\0")
except TypeError as e:
    print(e)
