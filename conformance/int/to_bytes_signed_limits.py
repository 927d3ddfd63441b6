# A signed byte holds -128 to 127.
# level: language
# needs: keyword-arguments, exceptions, builtin OverflowError
# exercises: _PyLong_AsByteArray
# since: 3.9
print((127).to_bytes(1, "big", signed=True), (-128).to_bytes(1, "big", signed=True))
try:
    (128).to_bytes(1, "big", signed=True)
except OverflowError:
    print("OverflowError")
try:
    (-129).to_bytes(1, "big", signed=True)
except OverflowError:
    print("OverflowError")
