# A negative value overflows unless signed is given.
# level: language
# needs:
# exercises: _PyLong_AsByteArray
# since:
try:
    (-1).to_bytes(8, "big")
except OverflowError:
    print("OverflowError")
