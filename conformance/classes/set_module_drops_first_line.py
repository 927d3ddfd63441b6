# Assigning __module__ removes __firstlineno__.
# level: detail
# needs: classes
# exercises: type_set_module
# since: 3.9
class C:
    pass
C.__module__ = "m"
print("__firstlineno__" in C.__dict__)
