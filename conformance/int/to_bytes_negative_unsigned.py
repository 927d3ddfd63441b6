# A negative value overflows unless signed is given.
# level: language
# needs: exceptions, builtin OverflowError
# exercises: _PyLong_AsByteArray
# since: 3.9
try:
    (-1).to_bytes(8, "big")
except OverflowError:
    print("OverflowError")
