# setattr accepts names that are not identifiers.
# level: language
# needs:
# exercises: PyObject_SetAttr
# since:
class C:
    pass
c = C()
setattr(c, "a.b c", 1)
setattr(C, "", 2)
print(getattr(c, "a.b c"), getattr(c, ""))
