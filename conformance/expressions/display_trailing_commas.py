# Displays and calls accept a trailing comma.
# level: language
# needs:
# exercises: list
# since:
print([1,], {1,}, {1: 2,}, max(1, 2,), dict(a=1,), [*"a",])
