# Extending an empty list by an empty set or dict leaves its room alone.
# level: detail
# needs:
# exercises: _list_extend
# since:
for source in (set(), {}, {}.items(), (), iter(())):
    l = [1]
    del l[0]
    l.extend(source)
    print(l.__sizeof__() - [].__sizeof__(), end=" ")
print()
