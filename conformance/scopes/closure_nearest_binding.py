# The nearest enclosing binding wins.
# level: language
# needs:
# exercises: analyze_name
# since:
def a():
    x = "a"
    def b():
        x = "b"
        def c():
            return x
        return c()
    return b(), x
print(a())
