# The bounds of index() count from the end and are clamped.
# level: language
# needs: keyword-arguments, call-unpacking, exceptions, big-ints, builtin ValueError
# exercises: tuple_index_impl
# since: 3.9
for s in [(0, 1, 0, 1), [0, 1, 0, 1]]:
    for bounds in [(1,), (-2,), (-9,), (1, -1), (1, -2), (0, -9), (1, 2**70), (-2**70, 1), (9,)]:
        try:
            print(s.index(0, *bounds), end=" ")
        except ValueError:
            print("-", end=" ")
    print()
