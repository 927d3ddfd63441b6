# A huge range takes huge slice bounds.
# level: language
# needs: big-ints, slices, builtin range
# exercises: compute_slice
# since: 3.9
print(range(10**30)[10**25 : -(10**25) : 10**20], range(10**30)[::-1][:2])
