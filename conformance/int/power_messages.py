# The messages of pow name the argument at fault.
# level: detail
# needs:
# exercises: long_pow
# since:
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
