# fromhex tells bad text from overflow.
# level: detail
# needs: exceptions, bytes, builtin OverflowError, builtin TypeError, builtin ValueError, builtin float
# exercises: float_fromhex_impl
# since: 3.9
try:
    float.fromhex("g")
except ValueError as e:
    print(e)
try:
    float.fromhex("1p" + "9" * 30)
except OverflowError as e:
    print(e)
try:
    float.fromhex(b"1")
except TypeError as e:
    print(e)
