# object.__sizeof__ takes the tag of an int for its length.
# level: detail
# needs: comprehensions, big-ints, builtin object
# exercises: object___sizeof___impl
# since: 3.14
print([object.__sizeof__(number) for number in (0, 1, -1, 1000, -(2**63))])
