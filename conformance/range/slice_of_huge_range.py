# A huge range takes huge slice bounds.
# level: language
# needs:
# exercises: compute_slice
# since:
print(range(10**30)[10**25 : -(10**25) : 10**20], range(10**30)[::-1][:2])
