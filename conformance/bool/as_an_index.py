# A bool indexes and repeats as 0 or 1.
# level: language
# needs:
# exercises: bool_new
# since:
print("ab"[True], [1] * False, "abc"[False:True])
