# The loop variable keeps its last value, and an empty loop leaves it alone.
# level: language
# needs:
# exercises: FOR_ITER
# since: 3.9
for i in [1, 2]:
    pass
for i in []:
    pass
print(i)
