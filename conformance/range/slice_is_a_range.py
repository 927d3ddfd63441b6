# A slice is a range with scaled bounds.
# level: language
# needs: slices, builtin range
# exercises: compute_slice
# since: 3.9
r = range(0, 20, 2)
print(r[2:5], r[::3], r[::-1], r[5:2], r[-99:99])
