# The value of an annotated assignment may be a tuple with a star.
# level: language
# needs:
# exercises: annotated_rhs
# since:
x: tuple = 1, *"a"
print(x)
