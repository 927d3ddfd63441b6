# An int takes four bytes for each thirty bits.
# level: detail
# needs: big-ints
# exercises: int___sizeof___impl
# since: 3.11
for n in 0, 1, 2**30 - 1, 2**30, -(2**60), 2**300:
    print(n.__sizeof__())
