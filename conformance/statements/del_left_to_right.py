# The targets of del are deleted one after another.
# level: language
# needs: del
# exercises: DELETE_SUBSCR
# since: 3.9
x = [0, 1, 2, 3]
del x[0], x[1]
print(x)
