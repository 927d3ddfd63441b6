# A tuple subclass is a list of arguments.
# level: language
# needs:
# exercises: PyUnicode_Format
# since:
class MyTuple(tuple):
    pass


print("%s-%s" % MyTuple((1, 2)))
