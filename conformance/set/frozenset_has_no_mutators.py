# A frozenset has no method that changes it.
# level: language
# needs:
# exercises: frozenset_new
# since:
for name in "add", "remove", "pop", "clear", "update", "intersection_update":
    print(hasattr(frozenset, name))
