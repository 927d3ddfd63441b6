# A global declaration does not apply to a comprehension's variable.
# level: language
# needs: functions, global, comprehensions
# exercises: inline_comprehension
# since: 3.9
x = 0
def f():
    global x
    return [x for x in [5]]
print(f(), x)
