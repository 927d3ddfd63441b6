# to_bytes defaults to one big-endian byte.
# level: language
# needs: exceptions, builtin OverflowError
# exercises: int_to_bytes_impl
# since: 3.11
print((65).to_bytes(), (1).to_bytes(2))
try:
    (256).to_bytes()
except OverflowError:
    print("OverflowError")
