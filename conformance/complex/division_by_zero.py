# A complex division by zero raises.
# level: language
# needs: exceptions, complex, builtin ZeroDivisionError
# exercises: complex_div
# since: 3.9
try:
    1j / 0
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    1 / 0j
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    1j / 0j
except ZeroDivisionError:
    print("ZeroDivisionError")
