# Positions count an astral character as one.
# level: language
# needs:
# exercises: any_find_slice
# since: 3.9
s = "\U0001f600a\U0001f600a"
print(s.find("a"), s.rindex("a"), s.startswith("a", 1), s.count("a", 2), s.zfill(5)[0])
