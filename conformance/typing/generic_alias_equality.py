# Aliases are equal and hash alike by origin and arguments.
# level: language
# needs:
# exercises: ga_richcompare
# since:
print(list[int] == list[int], list[int] == list[str], list[int] == list, list[int] != set[int], len({list[int], list[int]}))
