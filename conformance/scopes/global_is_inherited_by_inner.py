# A global declaration hides an outer local from inner functions too.
# level: language
# needs: functions, global
# exercises: analyze_name
# since: 3.9
x = "global"
def a():
    x = "a"
    def b():
        global x
        def c():
            return x
        return c()
    return b()
print(a())
