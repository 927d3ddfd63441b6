# map with strict refuses unequal lengths.
# level: language
# needs:
# exercises: map_next
# since:
print(list(map(pow, [2], [3], strict=True)))
try:
    list(map(pow, [2, 2], [3], strict=True))
except ValueError:
    print("ValueError")
try:
    list(map(pow, [2], [3, 3], strict=True))
except ValueError:
    print("ValueError")
