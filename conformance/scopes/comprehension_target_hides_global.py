# A name used as a comprehension's variable is still global elsewhere in the function.
# level: language
# needs:
# exercises: inline_comprehension
# since:
x = "global"
def f():
    return [x for x in [1]], x
print(f())
