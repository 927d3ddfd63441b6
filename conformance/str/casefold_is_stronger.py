# casefold merges forms that lower keeps apart.
# level: language
# needs: builtin ascii
# exercises: do_casefold
# since: 3.9
print(ascii("\xdf\u1e9e\u03c2\xb5\u017fA".casefold()), ascii("\xdf\u1e9e\u03c2\xb5\u017fA".lower()))
