# A handler's name in a class body does not become an attribute.
# level: language
# needs: classes, exceptions, builtin KeyError, builtin hasattr
# exercises: codegen_try_except
# since: 3.9
class C:
    try:
        raise KeyError
    except KeyError as e:
        kept = 1
print(C.kept, hasattr(C, "e"))
