# Ints are not rounded before they are divided.
# level: language
# needs: big-ints, builtin float
# exercises: long_true_divide
# since: 3.9
a = 2**53 + 1
print(a / 3 == float(a) / 3, (10**23 + 1) / 10**7, (a * 7) / a)
