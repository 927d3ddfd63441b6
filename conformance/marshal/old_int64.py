# The old 64-bit form is still read.
# level: detail
# needs: bytes, import marshal
# exercises: r_long64
# since: 3.9
import marshal

print(marshal.loads(b"I" + b"\xfe" + b"\xff" * 7))
