# Objects with hidden native state cannot be reduced.
# level: detail
# needs:
# exercises: object_getstate_default
# since:
for x in (i for i in ""), property(), memoryview(b""), lambda: 0:
    try:
        x.__reduce_ex__(2)
    except TypeError as e:
        print(e)
