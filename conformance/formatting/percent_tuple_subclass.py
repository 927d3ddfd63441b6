# A tuple subclass is a list of arguments.
# level: language
# needs: classes, inheritance, builtin tuple
# exercises: PyUnicode_Format
# since: 3.9
class MyTuple(tuple):
    pass


print("%s-%s" % MyTuple((1, 2)))
