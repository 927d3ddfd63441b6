# A strict map says which iterable is shorter or longer than which.
# level: detail
# needs: keyword-arguments, call-unpacking, exceptions, builtin ValueError, builtin list, builtin map, builtin max, builtin range
# exercises: map_next
# since: 3.14
for lengths in (1, 0), (0, 1), (1, 1, 0), (0, 0, 1):
    try:
        list(map(max, *map(range, lengths), strict=True))
    except ValueError as e:
        print(e)
