# del in a class body removes the class variable and never a global.
# level: language
# needs:
# exercises: DELETE_NAME
# since:
x = 1
class C:
    x = 2
    del x
    print(x)
    try:
        del x
    except NameError:
        print("NameError")
