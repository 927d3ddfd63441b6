# map passes one item of each iterable, and stops at the shortest.
# level: language
# needs:
# exercises: map_next
# since:
def f(*a):
    return a
print(list(map(f, "ab", [1, 2, 3])), list(map(f, *"abcdefg")))
