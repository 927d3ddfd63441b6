# A variable reaches through a function that never names it.
# level: language
# needs:
# exercises: update_symbols
# since:
def a(x):
    def b():
        def c():
            return x
        return c
    return b
print(a(4)()())
