# Powers of 0, 1 and -1 allow a huge exponent.
# level: language
# needs: big-ints
# exercises: long_pow
# since: 3.9
n = 10**30
print(0**n, 1**n, (-1) ** n, (-1) ** (n + 1))
