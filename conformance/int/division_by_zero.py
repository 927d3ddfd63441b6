# Every kind of division refuses a zero divisor.
# level: language
# needs: exceptions, big-ints, builtin ZeroDivisionError, builtin divmod
# exercises: long_divrem
# since: 3.9
try:
    1 // 0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    1 % 0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    1 / 0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    divmod(10**30, 0)
except ZeroDivisionError:
    print("ZeroDivisionError")
