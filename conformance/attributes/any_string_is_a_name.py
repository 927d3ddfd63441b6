# setattr accepts names that are not identifiers.
# level: language
# needs: classes, builtin getattr, builtin setattr
# exercises: PyObject_SetAttr
# since: 3.9
class C:
    pass
c = C()
setattr(c, "a.b c", 1)
setattr(C, "", 2)
print(getattr(c, "a.b c"), getattr(c, ""))
