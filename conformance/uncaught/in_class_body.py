# An error in a class body ends the program.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
class C:
    print("body")
    x = 1 + ""
