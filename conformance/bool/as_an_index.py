# A bool indexes and repeats as 0 or 1.
# level: language
# needs: slices
# exercises: bool_new
# since: 3.9
print("ab"[True], [1] * False, "abc"[False:True])
