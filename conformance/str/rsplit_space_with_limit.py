# After the last split from the right the rest keeps its leading space.
# level: language
# needs:
# exercises: rsplit_whitespace
# since: 3.9
print(" a b  c ".rsplit(None, 1), " a b ".rsplit(None, 0), "  a".rsplit(None, 1))
