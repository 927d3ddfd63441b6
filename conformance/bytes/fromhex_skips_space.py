# White space may stand between bytes, but not within one.
# level: language
# needs: exceptions, builtin ValueError, builtin bytes
# exercises: _PyBytes_FromHex
# since: 3.9
print(bytes.fromhex(" 0a\tFf\n"), bytes.fromhex(""))
try:
    bytes.fromhex("0 a")
except ValueError:
    print("ValueError")
