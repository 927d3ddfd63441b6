# reverse works on odd, even and empty lists.
# level: language
# needs:
# exercises: list_reverse_impl
# since: 3.9
for a in [1, 2, 3], [1, 2, 3, 4], []:
    a.reverse()
    print(a)
