# The singletons reduce to their names, and None has a fixed hash.
# level: detail
# needs:
# exercises: NotImplemented_reduce
# since:
print(NotImplemented.__reduce__(), Ellipsis.__reduce__(), None.__bool__(), hash(None), None.__eq__(0), None.__ne__(None))
