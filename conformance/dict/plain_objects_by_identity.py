# Objects without __eq__ are keys by identity.
# level: language
# needs: classes
# exercises: compare_generic
# since: 3.9
class Plain:
    pass


a = Plain()
b = Plain()
d = {a: 1, b: 2}
a.x = 0
print(d[a], d[b], Plain() in d)
