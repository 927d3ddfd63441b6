# isinstance searches nested tuples, and an empty one matches nothing.
# level: language
# needs:
# exercises: object_recursive_isinstance
# since:
print(isinstance(1, (str, (bytes, (int,)))), isinstance(1, ()), isinstance(True, int), isinstance(int, int))
