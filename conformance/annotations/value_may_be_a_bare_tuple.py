# The value of an annotated assignment may be a tuple with a star.
# level: language
# needs: display-unpacking, annotations, builtin tuple
# exercises: annotated_rhs
# since: 3.9
x: tuple = 1, *"a"
print(x)
