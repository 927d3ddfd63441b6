# in looks for a substring, and always finds the empty one.
# level: language
# needs:
# exercises: PyUnicode_Contains
# since: 3.9
print("bc" in "abcd", "ac" in "abc", "" in "", "abcd" in "abc")
