# Objects with hidden native state cannot be reduced.
# level: detail
# needs: lambda, exceptions, generator-expressions, bytes, builtin TypeError, builtin memoryview, builtin property
# exercises: object_getstate_default
# since: 3.11
for x in (i for i in ""), property(), memoryview(b""), lambda: 0:
    try:
        x.__reduce_ex__(2)
    except TypeError as e:
        print(e)
