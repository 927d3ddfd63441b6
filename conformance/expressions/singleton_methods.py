# The singletons reduce to their names, and None has a fixed hash.
# level: detail
# needs: builtin Ellipsis, builtin NotImplemented, builtin hash
# exercises: NotImplemented_reduce
# since: 3.12
print(NotImplemented.__reduce__(), Ellipsis.__reduce__(), None.__bool__(), hash(None), None.__eq__(0), None.__ne__(None))
