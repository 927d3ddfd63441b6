# A bound built-in method knows its object and its name.
# level: language
# needs:
# exercises: meth_get__self__
# since: 3.9
x = []
print(x.append.__self__ is x, x.append.__name__, x.__len__.__self__ is x)
