# Every kind of division refuses a zero divisor.
# level: language
# needs:
# exercises: long_divrem
# since:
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
