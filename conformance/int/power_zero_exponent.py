# Any int to the power zero is one.
# level: language
# needs:
# exercises: long_pow
# since:
print(0**0, (-5) ** 0, (10**30) ** 0)
