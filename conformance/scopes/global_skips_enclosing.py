# global skips the variable of an enclosing function.
# level: language
# needs: functions, global
# exercises: analyze_name
# since: 3.9
x = "global"
def a():
    x = "a"
    def b():
        global x
        return x
    return b()
print(a())
