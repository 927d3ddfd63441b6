# Assigning __module__ removes __firstlineno__.
# level: detail
# needs:
# exercises: type_set_module
# since:
class C:
    pass
C.__module__ = "m"
print("__firstlineno__" in C.__dict__)
