# True and 1 are one dictionary key.
# level: language
# needs:
# exercises: long_hash
# since:
print({1: "a", True: "b", False: "c", 0: "d"})
