# Writing a cell changes the variable for its owner.
# level: language
# needs: functions
# exercises: cell_set_contents
# since: 3.9
def outer():
    x = 1
    def f():
        return x
    f.__closure__[0].cell_contents = 2
    return x, f()
print(outer())
