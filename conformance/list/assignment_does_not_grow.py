# Assigning past the end does not extend a list.
# level: language
# needs:
# exercises: list_ass_item
# since:
a = [1, 2]
a[-2] = 0
try:
    a[2] = 3
except IndexError:
    print("IndexError")
print(a)
