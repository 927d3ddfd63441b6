# Writing to __dict__ makes an attribute without __setattr__.
# level: language
# needs: functions, classes, exceptions, builtin KeyError
# exercises: subtype_dict
# since: 3.9
class C:
    def __setattr__(self, n, v):
        raise KeyError
c = C()
c.__dict__["x"] = 1
print(c.x)
