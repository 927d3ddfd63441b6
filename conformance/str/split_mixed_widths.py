# Separator and text may differ in width.
# level: language
# needs:
# exercises: split
# since: 3.9
print("a\U0001f600b,c".split(","), "a\u20acb".rsplit("\u20ac"), "ab".split("\u20ac"))
