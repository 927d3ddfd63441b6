# map passes one item of each iterable, and stops at the shortest.
# level: language
# needs: functions, variadic-parameters, call-unpacking, builtin list, builtin map
# exercises: map_next
# since: 3.9
def f(*a):
    return a
print(list(map(f, "ab", [1, 2, 3])), list(map(f, *"abcdefg")))
