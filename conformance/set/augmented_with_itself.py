# |= and &= with itself keep a set, and -= and ^= empty it.
# level: language
# needs: sets
# exercises: set_ixor
# since: 3.9
a = {1}
a |= a
a &= a
b = {1}
b -= b
c = {1}
c ^= c
print(a, b, c)
