# Members are ints even when the arguments are bools.
# level: language
# needs:
# exercises: compute_item
# since:
print(list(range(False, True)), range(True, 3)[0], range(True))
