# A global declaration hides an outer local from inner functions too.
# level: language
# needs:
# exercises: analyze_name
# since:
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
