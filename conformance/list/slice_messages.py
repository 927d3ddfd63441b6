# Failed slice assignment gives both sizes.
# level: detail
# needs:
# exercises: list_ass_subscript
# since:
a = [1, 2, 3]
try:
    a[:] = 1
except TypeError as e:
    print(e)
try:
    a[::2] = 1
except TypeError as e:
    print(e)
try:
    a[::2] = [1]
except ValueError as e:
    print(e)
