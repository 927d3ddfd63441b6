# A global declaration does not apply to a comprehension's variable.
# level: language
# needs:
# exercises: inline_comprehension
# since:
x = 0
def f():
    global x
    return [x for x in [5]]
print(f(), x)
