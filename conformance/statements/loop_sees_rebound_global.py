# A long loop notices when its callee is redefined.
# level: language
# needs: functions, global, builtin range
# exercises: LOAD_GLOBAL
# since: 3.9
def step():
    return 1
def other():
    return 100
def run():
    global step
    total = 0
    for i in range(200):
        total += step()
        if i == 197:
            step = other
    return total
print(run())
