# A long display keeps its order around a star.
# level: language
# needs:
# exercises: starunpack_helper
# since:
x = 1
items = eval("(" + "x, " * 40 + "*'ab', " + "2, " * 40 + ")")
print(len(items), items[39:43])
