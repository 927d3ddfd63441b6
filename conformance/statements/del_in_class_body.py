# del in a class body removes the class variable and never a global.
# level: language
# needs: del, classes, exceptions, builtin NameError
# exercises: DELETE_NAME
# since: 3.9
x = 1
class C:
    x = 2
    del x
    print(x)
    try:
        del x
    except NameError:
        print("NameError")
