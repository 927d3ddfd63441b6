# extend does not change the bytearray until the iterable ends.
# level: detail
# needs:
# exercises: bytearray_extend_impl
# since:
a = bytearray()


def items():
    for n in range(3):
        yield len(a)


a.extend(items())
print(a)
