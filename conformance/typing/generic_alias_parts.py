# Subscripting a built-in container records the origin and arguments.
# level: language
# needs: builtin dict, builtin str, builtin tuple
# exercises: Py_GenericAlias
# since: 3.9
a = dict[str, 1]
print(a.__origin__ is dict, a.__args__ == (str, 1), a.__parameters__, tuple[()].__args__)
