# A comprehension's variable does not touch a free variable of that name.
# level: language
# needs: functions, comprehensions, builtin range
# exercises: inline_comprehension
# since: 3.9
def f(x):
    def g():
        return [x for x in range(2)], x
    return g()
print(f("outer"))
