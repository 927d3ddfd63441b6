# Each bad pair is reported with its position.
# level: detail
# needs: exceptions, builtin Exception, builtin getattr, builtin repr
# exercises: PyDict_MergeFromSeq2
# since: 3.14
for pairs in ([(1, 2), 3], ["ab", "abc"], [()], [([], 1)], 5):
    d = {}
    try:
        d.update(pairs)
    except Exception as e:
        print(repr(e), getattr(e, "__notes__", None), d)
