# Deleting a global uncovers the builtin of that name.
# level: language
# needs: del, exceptions, builtin NameError
# exercises: LOAD_NAME
# since: 3.9
len = 3
del len
print(len("ab"))
try:
    del len
except NameError:
    print("NameError")
