# A combining mark is uncased, so a capital follows it.
# level: language
# needs:
# exercises: do_title
# since:
print(ascii("e\u0301a".title()), "E\u0301a".istitle())
