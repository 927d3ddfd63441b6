# isinstance searches nested tuples, and an empty one matches nothing.
# level: language
# needs: builtin bytes, builtin int, builtin isinstance, builtin str
# exercises: object_recursive_isinstance
# since: 3.9
print(isinstance(1, (str, (bytes, (int,)))), isinstance(1, ()), isinstance(True, int), isinstance(int, int))
