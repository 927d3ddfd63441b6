# A handler's name in a class body does not become an attribute.
# level: language
# needs:
# exercises: codegen_try_except
# since:
class C:
    try:
        raise KeyError
    except KeyError as e:
        kept = 1
print(C.kept, hasattr(C, "e"))
