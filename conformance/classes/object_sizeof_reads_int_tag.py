# object.__sizeof__ takes the tag of an int for its length.
# level: detail
# needs:
# exercises: object___sizeof___impl
# since:
print([object.__sizeof__(number) for number in (0, 1, -1, 1000, -(2**63))])
