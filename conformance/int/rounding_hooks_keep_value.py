# Truncating, flooring or ceiling an int leaves it exact.
# level: language
# needs: big-ints, builtin round
# exercises: long_long_meth
# since: 3.9
n = 10**30 + 1
print(n.__trunc__(), n.__floor__(), n.__ceil__(), round(n), round(n, 2), round(n, None))
