# A class may bind a name and still hand the function's variable of that name to its methods.
# level: language
# needs: functions, classes
# exercises: update_symbols
# since: 3.9
def f():
    x = "function"

    class C:
        x = "class"

        def method(self):
            return x

    return C.x, C().method()


print(f())
