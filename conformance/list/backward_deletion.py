# A slice with a negative step is deleted too.
# level: language
# needs: del, big-ints, slices, builtin list, builtin range
# exercises: list_ass_subscript
# since: 3.9
a = list(range(10))
del a[-2::-3]
print(a)
del a[1 :: 10**30]
print(a)
