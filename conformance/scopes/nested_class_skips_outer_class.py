# An inner class body does not see the outer class's variables.
# level: language
# needs:
# exercises: analyze_block
# since:
class A:
    x = 1
    class B:
        try:
            x
        except NameError:
            print("NameError")
