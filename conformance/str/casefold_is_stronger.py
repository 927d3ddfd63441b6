# casefold merges forms that lower keeps apart.
# level: language
# needs:
# exercises: do_casefold
# since:
print(ascii("\xdf\u1e9e\u03c2\xb5\u017fA".casefold()), ascii("\xdf\u1e9e\u03c2\xb5\u017fA".lower()))
