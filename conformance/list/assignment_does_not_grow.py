# Assigning past the end does not extend a list.
# level: language
# needs: exceptions, builtin IndexError
# exercises: list_ass_item
# since: 3.9
a = [1, 2]
a[-2] = 0
try:
    a[2] = 3
except IndexError:
    print("IndexError")
print(a)
