# The right side of an augmented assignment can be a bare tuple.
# level: language
# needs:
# exercises: codegen_augassign
# since:
x = ()
x += 1, 2
x += *"a", 3
print(x)
