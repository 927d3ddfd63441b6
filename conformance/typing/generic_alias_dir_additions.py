# The dir of a generic alias has its origin's names and its own, each once.
# level: detail
# needs: comprehensions, builtin dir, builtin int, builtin len, builtin list, builtin set
# exercises: ga_dir
# since: 3.13
names = dir(list[int])
print([name for name in names if name not in dir(list)])
print(len(names) == len(set(names)))
