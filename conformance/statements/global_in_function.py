# `global` makes a function bind the module's name.
# level: language
# needs: functions, global
# exercises: STORE_GLOBAL
# since: 3.9
def define():
    global made
    made = 1
define()
print(made)
