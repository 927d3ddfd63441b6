# Text marked as interned is interned on loading.
# level: detail
# needs: bytes, import marshal, import sys
# exercises: r_object
# since: 3.9
import marshal
import sys

s = sys.intern("some name")
print(marshal.loads(b"Z\x09some name") is s, marshal.loads(b"z\x09some name") is s)
