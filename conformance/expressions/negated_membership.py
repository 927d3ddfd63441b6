# not applied to in, not in and is gives their opposites.
# level: language
# needs:
# exercises: optimize_basic_block
# since: 3.9
x = 1
print(not x in [1], not x not in [1], not x is None, not (x is not None))
