# The iterable may be an unparenthesised tuple with stars.
# level: language
# needs: display-unpacking
# exercises: for_stmt
# since: 3.9
for item in *"ab", 1, *[2]:
    print(item)
