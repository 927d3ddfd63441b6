# Shifts multiply and floor-divide by powers of two at every distance.
# level: language
# needs: big-ints, builtin range
# exercises: long_rshift1
# since: 3.9
wrong = 0
for n in 1, -1, 2**31 + 1, -(2**62), -(2**64) - 1, 3**50:
    for k in range(130):
        if n << k != n * 2**k or n >> k != n // 2**k:
            wrong += 1
print(wrong)
