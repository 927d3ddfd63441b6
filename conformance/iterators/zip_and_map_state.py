# zip and map reduce to their iterators, with strict as the state.
# level: detail
# needs:
# exercises: zip_reduce
# since:
for it in zip("a"), zip("a", strict=True), map(len, "a"), map(len, "a", strict=True):
    print(it.__reduce__()[0].__name__, len(it.__reduce__()[1]), it.__reduce__()[2:])
for it in zip("a", ""), map(max, "a", ""):
    it.__setstate__(1)
    try:
        list(it)
    except ValueError:
        print("ValueError")
