# A combining mark is uncased, so a capital follows it.
# level: language
# needs: builtin ascii
# exercises: do_title
# since: 3.9
print(ascii("e\u0301a".title()), "E\u0301a".istitle())
