# Failed operators name the other operand's type.
# level: detail
# needs: exceptions, builtin OverflowError, builtin TypeError
# exercises: PyUnicode_Concat
# since: 3.9
try:
    "a" + 1
except TypeError as e:
    print(e)
try:
    1 in "a"
except TypeError as e:
    print(e)
try:
    "a" * "b"
except TypeError as e:
    print(e)
try:
    "abc" * (2**62)
except OverflowError as e:
    print(e)
