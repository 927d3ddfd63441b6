# Targets after a failing one are not deleted.
# level: language
# needs:
# exercises: DELETE_NAME
# since:
a = b = 1
try:
    del a, missing, b
except NameError:
    print("NameError")
print(b)
