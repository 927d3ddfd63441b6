# Rebinding the iterable's name does not affect the loop.
# level: language
# needs:
# exercises: GET_ITER
# since: 3.9
xs = [1, 2]
for x in xs:
    xs = [7, 8, 9]
    print(x)
