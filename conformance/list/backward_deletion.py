# A slice with a negative step is deleted too.
# level: language
# needs:
# exercises: list_ass_subscript
# since:
a = list(range(10))
del a[-2::-3]
print(a)
del a[1 :: 10**30]
print(a)
