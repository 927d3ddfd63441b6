# Copying an exact frozenset gives the same object.
# level: detail
# needs: builtin frozenset
# exercises: make_new_frozenset
# since: 3.9
f = frozenset([1])
print(frozenset(f) is f, f.copy() is f, f.union() is f, f | f is f)
