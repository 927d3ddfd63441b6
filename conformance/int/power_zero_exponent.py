# Any int to the power zero is one.
# level: language
# needs: big-ints
# exercises: long_pow
# since: 3.9
print(0**0, (-5) ** 0, (10**30) ** 0)
