# Slice bounds are clipped to the list.
# level: language
# needs: slices
# exercises: list_slice_subscript
# since: 3.9
a = [1, 2, 3]
print(a[-9:2], a[1:9], a[2:1], a[3:], a[:-9], a[-2:-1])
