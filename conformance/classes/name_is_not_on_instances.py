# Instances do not see their class's __name__, __mro__ or __bases__.
# level: language
# needs: classes, builtin hasattr
# exercises: type_name
# since: 3.9
class C:
    pass
print(hasattr(C(), "__name__"), hasattr(C(), "__mro__"), hasattr(C(), "__bases__"))
