# A capture in a class body makes a class variable, mangled if private.
# level: language
# needs: classes, match
# exercises: codegen_pattern_helper_store_name
# since: 3.10
class C:
    match 1, 2:
        case a, __b:
            pass
print(C.a, C._C__b)
