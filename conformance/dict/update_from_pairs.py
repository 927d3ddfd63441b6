# Each bad pair is reported with its position.
# level: detail
# needs:
# exercises: PyDict_MergeFromSeq2
# since:
for pairs in ([(1, 2), 3], ["ab", "abc"], [()], [([], 1)], 5):
    d = {}
    try:
        d.update(pairs)
    except Exception as e:
        print(repr(e), getattr(e, "__notes__", None), d)
