# Instances do not see their class's __name__, __mro__ or __bases__.
# level: language
# needs:
# exercises: type_name
# since:
class C:
    pass
print(hasattr(C(), "__name__"), hasattr(C(), "__mro__"), hasattr(C(), "__bases__"))
