# An instance's __dict__ may hold keys that are not strings.
# level: language
# needs: classes
# exercises: subtype_dict
# since: 3.9
class C:
    pass
c = C()
c.__dict__[1] = 2
c.x = 3
print(c.__dict__, c.x)
