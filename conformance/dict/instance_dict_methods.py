# popitem and clear on an instance's dict remove attributes.
# level: language
# needs: classes, builtin hasattr
# exercises: dict_popitem_impl
# since: 3.9
class Plain:
    pass


a = Plain()
a.x = 1
a.y = 2
print(a.__dict__.popitem(), hasattr(a, "y"), a.x)
a.__dict__.clear()
print(hasattr(a, "x"))
