# Failed slice assignment gives both sizes.
# level: detail
# needs: exceptions, slices, builtin TypeError, builtin ValueError
# exercises: list_ass_subscript
# since: 3.10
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
