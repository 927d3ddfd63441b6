# The iterable may be an unparenthesised tuple with stars.
# level: language
# needs:
# exercises: for_stmt
# since:
for item in *"ab", 1, *[2]:
    print(item)
