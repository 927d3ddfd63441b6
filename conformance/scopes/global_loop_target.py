# A loop's target can be global.
# level: language
# needs: functions, global, builtin range
# exercises: STORE_GLOBAL
# since: 3.9
def f():
    global i
    for i in range(3):
        pass
f()
print(i)
