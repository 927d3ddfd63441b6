# co_cellvars and co_freevars name the two ends of a closure.
# level: language
# needs: functions, code-objects
# exercises: code_getcellvars
# since: 3.9
def outer(a, b):
    def f():
        return a
    return f
print(outer.__code__.co_cellvars, outer(1, 2).__code__.co_freevars)
