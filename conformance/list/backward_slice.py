# A negative step starts from the end and stops before its bound.
# level: language
# needs: slices
# exercises: list_slice_step_lock_held
# since: 3.9
a = [0, 1, 2, 3, 4]
print(a[::-1], a[3:0:-1], a[9:-9:-2], a[:-1:-1], a[-9::-1])
