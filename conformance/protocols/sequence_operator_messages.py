# Sequences have their own messages for + and *.
# level: detail
# needs: exceptions, floats, big-ints, builtin OverflowError, builtin TypeError
# exercises: sequence_repeat
# since: 3.9
try:
    [] * 1.5
except TypeError as e:
    print(e)
try:
    None * ()
except TypeError as e:
    print(e)
try:
    [0] * 10 ** 30
except OverflowError as e:
    print(e)
x = [1]
try:
    x *= "a"
except TypeError as e:
    print(e)
try:
    x += 1
except TypeError as e:
    print(e)
try:
    x + ()
except TypeError as e:
    print(e)
