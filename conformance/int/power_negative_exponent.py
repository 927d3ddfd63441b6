# A negative exponent gives a float.
# level: language
# needs: exceptions, builtin ZeroDivisionError
# exercises: long_pow
# since: 3.9
print(2**-2, (-2) ** -1, 1**-1)
try:
    0**-1
except ZeroDivisionError:
    print("ZeroDivisionError")
