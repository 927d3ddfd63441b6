# Displays and calls accept a trailing comma.
# level: language
# needs: keyword-arguments, display-unpacking, sets, builtin dict, builtin max
# exercises: list
# since: 3.9
print([1,], {1,}, {1: 2,}, max(1, 2,), dict(a=1,), [*"a",])
