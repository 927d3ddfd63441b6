# A base that shares a factor with the modulus has no inverse.
# level: language
# needs: exceptions, builtin ValueError, builtin pow
# exercises: long_invmod
# since: 3.9
try:
    pow(4, -1, 6)
except ValueError:
    print("ValueError")
try:
    pow(0, -1, 5)
except ValueError:
    print("ValueError")
