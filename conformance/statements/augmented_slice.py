# A slice can be the target of an augmented assignment.
# level: language
# needs: slices
# exercises: codegen_augassign
# since: 3.9
x = [1, 2, 3]
x[:1] += [9]
x[2:] *= 2
print(x)
