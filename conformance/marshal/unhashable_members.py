# Loading fails on an unhashable key or member.
# level: detail
# needs:
# exercises: r_object
# since:
import marshal

try:
    marshal.loads(b"{[\0\0\0\0N0")
except TypeError as e:
    print(e)
try:
    marshal.loads(b">\1\0\0\0[\0\0\0\0")
except TypeError as e:
    print(e)
