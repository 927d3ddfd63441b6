# Powers of 0, 1 and -1 allow a huge exponent.
# level: language
# needs:
# exercises: long_pow
# since:
n = 10**30
print(0**n, 1**n, (-1) ** n, (-1) ** (n + 1))
