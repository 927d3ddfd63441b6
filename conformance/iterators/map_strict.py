# map with strict refuses unequal lengths.
# level: language
# needs: keyword-arguments, exceptions, builtin ValueError, builtin list, builtin map, builtin pow
# exercises: map_next
# since: 3.14
print(list(map(pow, [2], [3], strict=True)))
try:
    list(map(pow, [2, 2], [3], strict=True))
except ValueError:
    print("ValueError")
try:
    list(map(pow, [2], [3, 3], strict=True))
except ValueError:
    print("ValueError")
