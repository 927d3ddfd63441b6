# True and 1 are one dictionary key.
# level: language
# needs:
# exercises: long_hash
# since: 3.9
print({1: "a", True: "b", False: "c", 0: "d"})
