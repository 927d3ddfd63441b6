# Division by either zero raises.
# level: language
# needs: exceptions, floats, builtin ZeroDivisionError, builtin divmod, builtin float
# exercises: float_div
# since: 3.9
NAN = float("nan")
try:
    1.0 / -0.0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    0.0 // 0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    NAN % 0.0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    divmod(1, 0.0)
except ZeroDivisionError:
    print("ZeroDivisionError")
