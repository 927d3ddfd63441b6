# A variable reaches through a function that never names it.
# level: language
# needs: functions
# exercises: update_symbols
# since: 3.9
def a(x):
    def b():
        def c():
            return x
        return c
    return b
print(a(4)()())
