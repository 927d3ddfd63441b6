# The old 64-bit form is still read.
# level: detail
# needs:
# exercises: r_long64
# since:
import marshal

print(marshal.loads(b"I" + b"\xfe" + b"\xff" * 7))
