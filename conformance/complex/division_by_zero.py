# A complex division by zero raises.
# level: language
# needs:
# exercises: complex_div
# since:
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
