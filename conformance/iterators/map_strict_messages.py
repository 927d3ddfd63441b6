# A strict map says which iterable is shorter or longer than which.
# level: detail
# needs:
# exercises: map_next
# since:
for lengths in (1, 0), (0, 1), (1, 1, 0), (0, 0, 1):
    try:
        list(map(max, *map(range, lengths), strict=True))
    except ValueError as e:
        print(e)
