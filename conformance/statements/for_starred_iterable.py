# The iterable may be an unparenthesised tuple with stars.
for item in *"ab", 1, *[2]:
    print(item)
