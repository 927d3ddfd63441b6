# An alias forwards attributes to its origin.
# level: language
# needs: builtin dict, builtin dir, builtin int, builtin list, builtin str
# exercises: ga_getattro
# since: 3.9
print(list[int].__name__, dict[str, int].fromkeys("a"), "append" in dir(list[int]))
