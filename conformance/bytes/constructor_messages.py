# bytes() describes each misuse.
# level: detail
# needs: keyword-arguments, exceptions, floats, big-ints, builtin OverflowError, builtin TypeError, builtin ValueError, builtin bytes
# exercises: bytes_new_impl
# since: 3.10
try:
    bytes(-1)
except ValueError as e:
    print(e)
try:
    bytes(10**30)
except OverflowError as e:
    print(e)
try:
    bytes("a")
except TypeError as e:
    print(e)
try:
    bytes(1, "ascii")
except TypeError as e:
    print(e)
try:
    bytes(errors="strict")
except TypeError as e:
    print(e)
try:
    bytes(1.5)
except TypeError as e:
    print(e)
try:
    bytes([256])
except ValueError as e:
    print(e)
try:
    bytes("a", 1)
except TypeError as e:
    print(e)
