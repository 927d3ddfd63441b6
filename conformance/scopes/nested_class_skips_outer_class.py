# An inner class body does not see the outer class's variables.
# level: language
# needs: classes, exceptions, builtin NameError
# exercises: analyze_block
# since: 3.9
class A:
    x = 1
    class B:
        try:
            x
        except NameError:
            print("NameError")
