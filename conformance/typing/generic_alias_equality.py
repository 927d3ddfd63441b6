# Aliases are equal and hash alike by origin and arguments.
# level: language
# needs: sets, builtin int, builtin len, builtin list, builtin set, builtin str
# exercises: ga_richcompare
# since: 3.9
print(list[int] == list[int], list[int] == list[str], list[int] == list, list[int] != set[int], len({list[int], list[int]}))
