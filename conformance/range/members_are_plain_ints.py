# Members are ints even when the arguments are bools.
# level: language
# needs: builtin list, builtin range
# exercises: compute_item
# since: 3.10
print(list(range(False, True)), range(True, 3)[0], range(True))
