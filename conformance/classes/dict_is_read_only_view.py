# A class's __dict__ shows changes and refuses them.
# level: language
# needs:
# exercises: type_dict
# since:
class C:
    pass
view = C.__dict__
C.x = 1
print(view["x"])
try:
    view["y"] = 2
except TypeError:
    print("TypeError")
