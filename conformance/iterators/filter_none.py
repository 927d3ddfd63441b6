# filter with None or bool keeps the true items.
# level: language
# needs: builtin bool, builtin filter, builtin list
# exercises: filter_next
# since: 3.9
items = [0, 1, "", "a", None, [0]]
print(list(filter(None, items)), list(filter(bool, items)))
