# A class's __dict__ shows changes and refuses them.
# level: language
# needs: classes, exceptions, builtin TypeError
# exercises: type_dict
# since: 3.9
class C:
    pass
view = C.__dict__
C.x = 1
print(view["x"])
try:
    view["y"] = 2
except TypeError:
    print("TypeError")
