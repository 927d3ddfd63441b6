# A swap of items or attributes reads both before writing either.
# level: language
# needs: classes
# exercises: SWAP
# since: 3.9
class C:
    a, b = 1, 2
x = [1, 2]
x[0], x[1] = x[1], x[0]
C.a, C.b = C.b, C.a
print(x, C.a, C.b)
