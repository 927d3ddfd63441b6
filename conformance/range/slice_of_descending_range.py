# Slicing a descending range multiplies the steps.
# level: language
# needs: exceptions, slices, builtin ValueError, builtin list, builtin range
# exercises: compute_slice
# since: 3.9
r = range(10, -10, -3)
print(r[1:-1:2], r[::-2], list(r[::-2]), r[3:1:-1])
try:
    r[::0]
except ValueError:
    print("ValueError")
