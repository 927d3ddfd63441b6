# An alias forwards attributes to its origin.
# level: language
# needs:
# exercises: ga_getattro
# since:
print(list[int].__name__, dict[str, int].fromkeys("a"), "append" in dir(list[int]))
