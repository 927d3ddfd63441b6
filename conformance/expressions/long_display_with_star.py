# A long display keeps its order around a star.
# level: language
# needs: slices, builtin eval, builtin len
# exercises: starunpack_helper
# since: 3.9
x = 1
items = eval("(" + "x, " * 40 + "*'ab', " + "2, " * 40 + ")")
print(len(items), items[39:43])
