# A class's name is bound only after its body.
# level: language
# needs:
# exercises: codegen_class
# since:
class C:
    try:
        C
    except NameError:
        print("NameError")
