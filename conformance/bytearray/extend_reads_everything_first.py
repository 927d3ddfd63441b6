# extend does not change the bytearray until the iterable ends.
# level: detail
# needs: functions, generators, builtin bytearray, builtin len, builtin range
# exercises: bytearray_extend_impl
# since: 3.9
a = bytearray()


def items():
    for n in range(3):
        yield len(a)


a.extend(items())
print(a)
