# Failed operators on bytes name the types.
# level: detail
# needs: exceptions, bytes, builtin IndexError, builtin OverflowError, builtin TypeError, builtin ValueError
# exercises: bytes_concat
# since: 3.9
try:
    b"a" + "a"
except TypeError as e:
    print(e)
try:
    b"a"[1]
except IndexError as e:
    print(e)
try:
    b"a"["a"]
except TypeError as e:
    print(e)
try:
    "a" in b"a"
except TypeError as e:
    print(e)
try:
    300 in b"a"
except ValueError as e:
    print(e)
try:
    b"abc" * 2**62
except OverflowError as e:
    print(e)
