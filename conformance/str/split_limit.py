# A limit counts splits, and a negative one means none.
# level: language
# needs:
# exercises: split_char
# since: 3.9
print("a,b,c".split(",", 1), "a,b,c".split(",", 0), "a,b,c".split(",", -2), "a,b,c".rsplit(",", 1))
