# Deleting an item moves the later ones down.
# level: language
# needs: del, exceptions, builtin IndexError
# exercises: list_ass_item
# since: 3.9
a = [1, 2, 3, 4]
del a[1]
del a[-1]
print(a)
try:
    del a[2]
except IndexError:
    print("IndexError")
