# Instances of one class each keep their own order of attributes.
# level: detail
# needs: classes, builtin list, builtin reversed
# exercises: insert_split_value
# since: 3.9
class Plain:
    pass


a = Plain()
a.x = 1
a.y = 2
b = Plain()
b.y = 3
b.x = 4
print(a.__dict__, b.__dict__, list(reversed(b.__dict__)))
