# Targets after a failing one are not deleted.
# level: language
# needs: del, exceptions, builtin NameError
# exercises: DELETE_NAME
# since: 3.9
a = b = 1
try:
    del a, missing, b
except NameError:
    print("NameError")
print(b)
