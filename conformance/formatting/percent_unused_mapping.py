# A mapping may go unused.
# level: language
# needs:
# exercises: PyUnicode_Format
# since: 3.9
print("none" % {"a": 1})
