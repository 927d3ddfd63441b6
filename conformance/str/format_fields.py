# A field's name is followed through attributes and items.
# level: language
# needs: keyword-arguments
# exercises: get_field_object
# since: 3.9
print("{0.real} {1[0]} {2[a b]} {2[1]} {2[-1]} {k!r:>5} {{}}".format(1, "xy", {"a b": 2, 1: 3, "-1": 4}, k="é"))
print("{:{}{}} {!a}".format(1, ">", 3, "é"), "{a[:]}".format_map({"a": {":": 1}}))
