# Failed float arithmetic names its cause.
# level: detail
# needs: exceptions, floats, big-ints, builtin OverflowError, builtin ZeroDivisionError, builtin round
# exercises: float_pow
# since: 3.14
try:
    1.0 / 0
except ZeroDivisionError as e:
    print(e)
try:
    1.0 % 0
except ZeroDivisionError as e:
    print(e)
try:
    0.0**-2
except ZeroDivisionError as e:
    print(e)
try:
    2.0**9999
except OverflowError as e:
    print(e)
try:
    1.0 + 10**400
except OverflowError as e:
    print(e)
try:
    10**400 / 3
except OverflowError as e:
    print(e)
try:
    round(1.7e308, -308)
except OverflowError as e:
    print(e)
