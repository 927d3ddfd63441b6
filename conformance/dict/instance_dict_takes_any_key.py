# An instance's dict accepts keys that are no names.
# level: language
# needs: classes
# exercises: store_instance_attr_dict
# since: 3.9
class Plain:
    pass


a = Plain()
a.x = 1
a.__dict__[0] = 2
a.y = 3
print(a.__dict__)
