# The extremes of eight signed bytes fit, and their neighbours do not.
# level: language
# needs: keyword-arguments, exceptions, big-ints, builtin OverflowError, builtin int
# exercises: _PyLong_AsByteArray
# since: 3.9
for n in 2**63 - 1, -(2**63):
    print(int.from_bytes(n.to_bytes(8, "little", signed=True), "little", signed=True))
try:
    (2**63).to_bytes(8, "big", signed=True)
except OverflowError:
    print("OverflowError")
try:
    (-(2**63) - 1).to_bytes(8, "big", signed=True)
except OverflowError:
    print("OverflowError")
