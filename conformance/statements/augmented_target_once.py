# An augmented assignment evaluates its target once.
# level: language
# needs:
# exercises: codegen_augassign
# since:
def key():
    print("key")
    return 0
items = [1]
items[key()] += 5
print(items)
