# Strings that differ only at the end are ordered by it.
# level: language
# needs:
# exercises: unicode_compare
# since: 3.9
for c in "a\xe9\u20ac\U0001f600":
    print(c * 100 + "a" < c * 100 + "b", c * 100 + "a" == c * 100 + "b")
