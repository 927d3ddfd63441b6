# The messages of pow name the argument at fault.
# level: detail
# needs: exceptions, floats, big-ints, builtin OverflowError, builtin TypeError, builtin ValueError, builtin ZeroDivisionError, builtin pow
# exercises: long_pow
# since: 3.14
try:
    pow(1, 1, 0)
except ValueError as e:
    print(e)
try:
    pow(2, -1, 4)
except ValueError as e:
    print(e)
try:
    0**-1
except ZeroDivisionError as e:
    print(e)
try:
    pow(2, 1.0, 3)
except TypeError as e:
    print(e)
try:
    (10**400) ** -1
except OverflowError as e:
    print(e)
