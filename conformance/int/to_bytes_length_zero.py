# Zero fits in no bytes, and a length cannot be negative.
# level: detail
# needs: exceptions, builtin OverflowError, builtin ValueError
# exercises: int_to_bytes_impl
# since: 3.9
print((0).to_bytes(0, "big"))
try:
    (1).to_bytes(0, "big")
except OverflowError:
    print("OverflowError")
try:
    (0).to_bytes(-1, "big")
except ValueError:
    print("ValueError")
