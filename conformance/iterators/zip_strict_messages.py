# A strict zip says which argument is shorter or longer than which.
# level: detail
# needs: keyword-arguments, call-unpacking, exceptions, builtin ValueError, builtin list, builtin map, builtin range, builtin zip
# exercises: zip_next
# since: 3.10
for lengths in (1, 0), (0, 1), (1, 1, 0), (0, 0, 1):
    try:
        list(zip(*map(range, lengths), strict=True))
    except ValueError as e:
        print(e)
