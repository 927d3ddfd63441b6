# A frozenset has no method that changes it.
# level: language
# needs: builtin frozenset, builtin hasattr
# exercises: frozenset_new
# since: 3.9
for name in "add", "remove", "pop", "clear", "update", "intersection_update":
    print(hasattr(frozenset, name))
