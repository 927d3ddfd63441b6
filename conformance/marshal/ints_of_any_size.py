# Ints survive on both sides of each size limit.
# level: detail
# needs: big-ints, import marshal
# exercises: w_PyLong
# since: 3.9
import marshal

for n in 0, 2**31 - 1, 2**31, -(2**31), -(2**31) - 1, 2**45, -(2**63), 10**40:
    print(marshal.loads(marshal.dumps(n)))
