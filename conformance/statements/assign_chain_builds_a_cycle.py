# The leftmost target of a chain is bound first, so the next can subscript it.
# level: language
# needs:
# exercises: STORE_SUBSCR
# since: 3.9
a = a[0] = [0]
print(a[0] is a)
