# A loop's target can be global.
# level: language
# needs:
# exercises: STORE_GLOBAL
# since:
def f():
    global i
    for i in range(3):
        pass
f()
print(i)
