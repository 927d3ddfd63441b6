# The nearest enclosing binding wins.
# level: language
# needs: functions
# exercises: analyze_name
# since: 3.9
def a():
    x = "a"
    def b():
        x = "b"
        def c():
            return x
        return c()
    return b(), x
print(a())
