# A power too large raises.
# level: language
# needs:
# exercises: complex_pow
# since:
try:
    (1e200 + 1j) ** 2.5
except OverflowError:
    print("OverflowError")
