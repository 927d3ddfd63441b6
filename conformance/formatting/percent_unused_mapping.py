# A mapping may go unused.
# level: language
# needs:
# exercises: PyUnicode_Format
# since:
print("none" % {"a": 1})
