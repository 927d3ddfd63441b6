# Case tells names apart, from each other and from keywords.
# level: language
# needs:
# exercises: _get_keyword_or_name_type
# since: 3.9
a, A, If, none, iff = 1, 2, 3, 4, 5
print(a, A, If, none, iff)
