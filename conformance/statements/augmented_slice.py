# A slice can be the target of an augmented assignment.
# level: language
# needs:
# exercises: codegen_augassign
# since:
x = [1, 2, 3]
x[:1] += [9]
x[2:] *= 2
print(x)
