# A comprehension's variable does not touch a captured variable of that name.
# level: language
# needs: functions, comprehensions
# exercises: inline_comprehension
# since: 3.9
def f():
    x = "cell"
    def g():
        return x
    return [(x, g()) for x in [1]], x
print(f())
