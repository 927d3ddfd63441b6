# in on values compares each, so it takes unhashable objects.
# level: language
# needs:
# exercises: dictvalues_iter
# since:
print([1] in {0: [1]}.values(), 0 in {0: [1]}.values())
