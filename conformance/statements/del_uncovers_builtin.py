# Deleting a global uncovers the builtin of that name.
# level: language
# needs:
# exercises: LOAD_NAME
# since:
len = 3
del len
print(len("ab"))
try:
    del len
except NameError:
    print("NameError")
