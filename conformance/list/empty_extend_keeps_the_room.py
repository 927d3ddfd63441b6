# Extending an empty list by an empty set or dict leaves its room alone.
# level: detail
# needs: keyword-arguments, del, builtin iter, builtin set
# exercises: _list_extend
# since: 3.13
for source in (set(), {}, {}.items(), (), iter(())):
    l = [1]
    del l[0]
    l.extend(source)
    print(l.__sizeof__() - [].__sizeof__(), end=" ")
print()
