# Text marked as interned is interned on loading.
# level: detail
# needs:
# exercises: r_object
# since:
import marshal
import sys

s = sys.intern("some name")
print(marshal.loads(b"Z\x09some name") is s, marshal.loads(b"z\x09some name") is s)
