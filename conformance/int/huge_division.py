# Values of tens of thousands of bits are divided exactly.
# level: language
# needs: big-ints, builtin divmod
# exercises: pylong_int_divmod
# since: 3.9
a = 7**30000
b = -(3**20000) - 1
q, r = divmod(a, b)
print(q % 10**9, r % 10**9, q * b + r == a)
