# The body may set __module__, which instances see too.
# level: language
# needs: classes
# exercises: type_new_set_module
# since: 3.9
class C:
    __module__ = "elsewhere"
print(C.__module__, C().__module__)
