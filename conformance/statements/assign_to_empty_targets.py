# An empty list or tuple is a target for an empty iterable.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since: 3.9
[] = ()
() = []
print("assigned")
