# Before version 2 a float is written as seventeen digits.
# level: detail
# needs: floats, complex, bytes, import marshal
# exercises: w_float_str
# since: 3.9
import marshal

print(
    marshal.dumps(0.1, 1),
    marshal.dumps(1 - 2j, 0),
    marshal.dumps(1.0, 2),
    marshal.loads(b"f\x03inf"),
    marshal.loads(b"x\x011\x012"),
)
