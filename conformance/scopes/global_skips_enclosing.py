# global skips the variable of an enclosing function.
# level: language
# needs:
# exercises: analyze_name
# since:
x = "global"
def a():
    x = "a"
    def b():
        global x
        return x
    return b()
print(a())
