# A class's name is bound only after its body.
# level: language
# needs: classes, exceptions, builtin NameError
# exercises: codegen_class
# since: 3.9
class C:
    try:
        C
    except NameError:
        print("NameError")
