# Groups of digits are counted from the right, or from the left.
# level: detail
# needs: functions, lambda, exceptions, bytes, builtin Exception, builtin ascii, builtin bytearray, builtin bytes, builtin str, builtin type
# exercises: _PyBytes_FromHex
# since: 3.14
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for size in 0, 1, 2, -2, 5, -9:
    print(b"\x01\x23\x45\x67\x89".hex(":", size))
print(bytes.fromhex(" 0a\tFf "), bytearray.fromhex(b"41"))
for sep in "", "é", b"\xff", [0], None:
    attempt(lambda: b"ab".hex(sep))
for text in "a", "a b", "0g", "xé", 1:
    attempt(lambda: bytes.fromhex(text))
