# Failed float arithmetic names its cause.
# level: detail
# needs:
# exercises: float_pow
# since:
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
