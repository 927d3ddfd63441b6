# Deleting an unbound name is an error in every scope.
# level: detail
# needs: functions, global, nonlocal, del, exceptions, builtin NameError, builtin type
# exercises: DELETE_NAME
# since: 3.11
def local():
    x = 1
    del x
    del x
def cell():
    x = 1
    def inner():
        nonlocal x
        del x
    inner()
    inner()
def explicit():
    global nothing
    del nothing
for f in local, cell, explicit:
    try:
        f()
    except NameError as error:
        print(type(error).__name__, error)
