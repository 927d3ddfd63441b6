# Any operand but a tuple is a single argument.
# level: language
# needs:
# exercises: PyUnicode_Format
# since: 3.9
print("%s" % [1, 2], "%s" % None, "%s" % ((1, 2),), "%s" % {})
