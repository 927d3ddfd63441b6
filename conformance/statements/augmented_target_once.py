# An augmented assignment evaluates its target once.
# level: language
# needs: functions
# exercises: codegen_augassign
# since: 3.9
def key():
    print("key")
    return 0
items = [1]
items[key()] += 5
print(items)
