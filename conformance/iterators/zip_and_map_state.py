# zip and map reduce to their iterators, with strict as the state.
# level: detail
# needs: keyword-arguments, exceptions, slices, builtin ValueError, builtin len, builtin list, builtin map, builtin max, builtin zip
# exercises: zip_reduce
# since: 3.14
for it in zip("a"), zip("a", strict=True), map(len, "a"), map(len, "a", strict=True):
    print(it.__reduce__()[0].__name__, len(it.__reduce__()[1]), it.__reduce__()[2:])
for it in zip("a", ""), map(max, "a", ""):
    it.__setstate__(1)
    try:
        list(it)
    except ValueError:
        print("ValueError")
