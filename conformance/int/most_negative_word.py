# The most negative machine word can be negated and divided by -1.
# level: language
# needs: big-ints, builtin abs
# exercises: long_neg
# since: 3.9
n = -9223372036854775808
print(-n, abs(n), n // -1, n % -1, n * -1, n - 1)
