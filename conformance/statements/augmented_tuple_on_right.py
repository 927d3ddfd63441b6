# The right side of an augmented assignment can be a bare tuple.
# level: language
# needs: display-unpacking
# exercises: codegen_augassign
# since: 3.9
x = ()
x += 1, 2
x += *"a", 3
print(x)
