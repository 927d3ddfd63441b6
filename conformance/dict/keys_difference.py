# - removes the right operand's members from the left's.
# level: language
# needs:
# exercises: dictviews_sub
# since: 3.9
keys = {1: 0, 2: 0}.keys()
print(keys - [1], [1, 3] - keys)
