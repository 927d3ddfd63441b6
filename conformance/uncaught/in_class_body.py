# An error in a class body ends the program.
# level: language
# needs: classes
# exercises: builtin___build_class__
# since: 3.9
class C:
    print("body")
    x = 1 + ""
