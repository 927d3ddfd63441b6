# The targets of del are deleted one after another.
# level: language
# needs:
# exercises: DELETE_SUBSCR
# since:
x = [0, 1, 2, 3]
del x[0], x[1]
print(x)
