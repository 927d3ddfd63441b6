# A match must lie wholly within the bounds, and is counted from the start.
# level: language
# needs:
# exercises: ADJUST_INDICES
# since: 3.9
s = "abcabc"
print(
    s.find("bc", 2), s.find("bc", 2, 5), s.rfind("bc", 0, 5), s.find("a", -3), s.rfind("a", -99, -3)
)
