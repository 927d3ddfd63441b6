# `global` makes a function bind the module's name.
def define():
    global made
    made = 1
define()
print(made)
