# `global` makes a function bind the module's name.
# level: language
# needs:
# exercises: STORE_GLOBAL
# since:
def define():
    global made
    made = 1
define()
print(made)
