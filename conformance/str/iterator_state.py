# A string's iterator can be saved and moved, until it is exhausted.
# level: detail
# needs: keyword-arguments, bytes, slices, builtin bytearray, builtin iter, builtin list, builtin next
# exercises: unicodeiter_setstate
# since: 3.14
for sequence in "abc", b"abc", bytearray(b"abc"):
    iterator = iter(sequence)
    next(iterator)
    print(iterator.__reduce__()[1:], iterator.__length_hint__())
    for position in 9, -1, 1:
        iterator.__setstate__(position)
        print(iterator.__length_hint__(), end=" ")
    print(list(iterator), iterator.__reduce__()[1:])
