# A negative exponent gives a float.
# level: language
# needs:
# exercises: long_pow
# since:
print(2**-2, (-2) ** -1, 1**-1)
try:
    0**-1
except ZeroDivisionError:
    print("ZeroDivisionError")
