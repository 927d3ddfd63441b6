# Extending a list with itself doubles it once.
# level: language
# needs:
# exercises: list_extend_fast
# since:
a = [1, 2]
a.extend(a)
print(a)
