# find gives the first match, rfind the last, and both -1 for none.
# level: language
# needs:
# exercises: unicode_find_impl
# since: 3.9
s = "abcabc"
print(s.find("bc"), s.rfind("bc"), s.find("x"), s.rfind("cb"))
