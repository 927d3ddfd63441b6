# Subscripting a built-in container records the origin and arguments.
# level: language
# needs:
# exercises: Py_GenericAlias
# since:
a = dict[str, 1]
print(a.__origin__ is dict, a.__args__ == (str, 1), a.__parameters__, tuple[()].__args__)
