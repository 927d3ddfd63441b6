# A character is not confused with others that share a byte.
# level: language
# needs:
# exercises: find_char
# since: 3.9
s = "\u0161" * 60 + "a" + "\u6101" * 60
print(s.find("a"), s.rfind("a"), s.find("\u0100"), s.rfind("\u0161"))
