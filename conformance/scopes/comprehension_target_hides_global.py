# A name used as a comprehension's variable is still global elsewhere in the function.
# level: language
# needs: functions, comprehensions
# exercises: inline_comprehension
# since: 3.9
x = "global"
def f():
    return [x for x in [1]], x
print(f())
