# A negative value is padded with 0xff.
# level: language
# needs: keyword-arguments, big-ints
# exercises: _PyLong_AsByteArray
# since: 3.9
print((-2).to_bytes(4, "little", signed=True), (-(2**64)).to_bytes(10, "big", signed=True))
