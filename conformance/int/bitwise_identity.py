# a + b is (a ^ b) + 2 * (a & b) around every word size.
# level: language
# needs: builtin len
# exercises: long_bitwise
# since: 3.9
wrong = 0
values = []
for bits in 0, 30, 31, 32, 60, 63, 64, 90:
    for n in 2**bits - 1, 2**bits, 2**bits + 1:
        values += [n, -n]
for a in values:
    for b in values:
        if a + b != (a ^ b) + 2 * (a & b) or a | b != ~(~a & ~b):
            wrong += 1
print(len(values), wrong)
