# filter with None or bool keeps the true items.
# level: language
# needs:
# exercises: filter_next
# since:
items = [0, 1, "", "a", None, [0]]
print(list(filter(None, items)), list(filter(bool, items)))
