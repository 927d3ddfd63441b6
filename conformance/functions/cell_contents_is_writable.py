# Writing a cell changes the variable for its owner.
# level: language
# needs:
# exercises: cell_set_contents
# since:
def outer():
    x = 1
    def f():
        return x
    f.__closure__[0].cell_contents = 2
    return x, f()
print(outer())
