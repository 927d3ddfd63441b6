# Extending a list with itself doubles it once.
# level: language
# needs:
# exercises: list_extend_fast
# since: 3.9
a = [1, 2]
a.extend(a)
print(a)
