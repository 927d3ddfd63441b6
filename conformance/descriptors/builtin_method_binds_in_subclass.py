# A built-in method stored under another name binds like a method.
# level: language
# needs: classes, inheritance, builtin list
# exercises: method_get
# since: 3.9
class L(list):
    push = list.append
    size = list.__len__
x = L()
x.push(1)
print(x, x.size())
