# The messages of to_bytes name the cause.
# level: detail
# needs: keyword-arguments, exceptions, builtin OverflowError, builtin ValueError
# exercises: _PyLong_AsByteArray
# since: 3.13
try:
    (-1).to_bytes(1)
except OverflowError as e:
    print(e)
try:
    (256).to_bytes(1)
except OverflowError as e:
    print(e)
try:
    (1).to_bytes(-1)
except ValueError as e:
    print(e)
try:
    (1).to_bytes(-1, "x")
except ValueError as e:
    print(e)
try:
    (-1).to_bytes(0, signed=True)
except OverflowError as e:
    print(e)
