# Quotient times divisor plus remainder is the dividend around every word size.
# level: language
# needs: builtin divmod, builtin len
# exercises: l_divmod
# since: 3.9
wrong = 0
values = []
for bits in 1, 30, 31, 32, 62, 63, 64, 65, 128:
    for n in 2**bits - 1, 2**bits, 2**bits + 1:
        values += [n, -n]
for a in values:
    for b in values:
        q, r = divmod(a, b)
        if q * b + r != a or q != a // b or r != a % b or not 0 <= r * b < b * b:
            wrong += 1
print(len(values), wrong)
