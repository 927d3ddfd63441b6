# An inner function's assignment is local despite the outer global declaration.
# level: language
# needs: functions, global
# exercises: analyze_name
# since: 3.9
x = 0
def a():
    global x
    def b():
        x = 5
    b()
a()
print(x)
