# in on values compares each, so it takes unhashable objects.
# level: language
# needs:
# exercises: dictvalues_iter
# since: 3.9
print([1] in {0: [1]}.values(), 0 in {0: [1]}.values())
