# A long's digits must be in range and normalised.
# level: detail
# needs: exceptions, bytes, import marshal, builtin ValueError
# exercises: r_PyLong
# since: 3.9
import marshal

try:
    marshal.loads(b"l\1\0\0\0\0\x80")
except ValueError as e:
    print(e)
try:
    marshal.loads(b"l\1\0\0\0\0\0")
except ValueError as e:
    print(e)
try:
    marshal.loads(b"l\0\0\0\x80")
except ValueError as e:
    print(e)
print(marshal.loads(b"l\0\0\0\0"))
