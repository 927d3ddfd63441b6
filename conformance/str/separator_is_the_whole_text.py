# A separator equal to the text leaves two empty fields, and a longer one none.
# level: language
# needs:
# exercises: split
# since: 3.9
print("ab".split("ab"), "ab".rsplit("ab"), "ab".split("abc"), "ab".rsplit("abc"))
