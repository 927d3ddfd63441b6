# A slice compares, hashes and pickles like its three parts.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: slice_richcompare
# since: 3.12
for source in r"""
slice(1, 2) < slice(1, 3)
hash(slice(1, 2, 3))
hash(slice([]))
slice(..., 2).__reduce__()
(...).__reduce__()
slice()
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
